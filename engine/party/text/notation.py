"""Typed moves: reading them forgivingly, and spelling them in full."""

import difflib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from engine.errors import Ambiguous, Malformed
from engine.language import N_noun, _
from engine.party.model import moves
from engine.party.model.monster import Monster
from engine.party.model.view import View
from engine.party.rules.likes import with_likes
from engine.party.stock import shown
from engine.protocol import Seat
from engine.words import fold, listed, pick, sentences, without_closing, without_opening

SECRET = ("eat", "grab", "steal", "team", "pass")
VERBS = (*SECRET, "keep", "give", "continue", "withdraw", "stuff", "effect")
CLAUSES = ("eats", "carries", "likes", "picture", "drawing", "showing", "effect")
NO_EFFECT = "no effect"
ARRIVE = "arrive {"
"""How a log or a record spells a late guest's entrance, before the monster's JSON."""
LONGEST_TYPED = 4000
_ENGLISH_QUOTED = r'(?<!\\)"(?:[^"\\]|\\.)*"|“[^“”]*”'
_PAIRS = "„“” ”” «» »«» ‹› ›‹ 「」 『』 《》 〝〞〟 ＂＂ ｢｣ ״״"
"""Each language's opening mark, then the marks that close it."""
QUOTED = "|".join(
    (
        _ENGLISH_QUOTED,
        *(f"{pair[0]}[^{pair}]*[{pair[1:]}]" for pair in _PAIRS.split()),
        r'[“„][^"“„]*["“]|"[^"”]*”',  # Half curled by a keyboard.
        r"''.*?''|<<(?:(?!<<).)*?>>",  # Typed on a keyboard that lacks the marks.
        # Between letters these are apostrophes.
        r"(?<!\w)['‘‚’](?:(?!(?<!\w)['‘‚’]).)*?['‘’](?!\w)",
    )
)
"""A quotation in any language's marks. Plain double quotes hold a JSON string.

None runs past another opening mark of its kind, or a search would be quadratic in unclosed ones.
"""
EXAMPLE = 'stuff 2 "A wobbly cake" eats #3 carries #1 effect "Turns pink"'
LIKES_EXAMPLE = "eats #2 carries #3, or none"
_MONSTERS = TypeAdapter(Monster)


def parse(text: str, view: View) -> moves.Move:
    if text.startswith(ARRIVE):
        return read_arrival(text)
    verb, rest = split_verb(text, VERBS)
    match verb:
        case "effect":
            return moves.Affect(unquote(rest))
        case "stuff":
            return read_stuff(rest, view)
        case "give":
            return moves.Give(read_friend(rest, view))
        case "continue" | "withdraw":
            kind = moves.Continue if verb == "continue" else moves.Withdraw
            return kind(no_effect=True) if fold(rest) == NO_EFFECT else kind(read_effect(rest))
    check_alone(verb, rest)
    match verb:
        case "eat" | "grab":
            return moves.Declare(verb)
        case "steal" | "team" | "pass":
            return moves.StealAnswer(verb)
    return moves.Keep()


def spell(move: moves.Move, names: Sequence[str] = ()) -> str:
    """Monsters go by seat number, since names can clash. A gift adds the name, for the reader."""
    match move:
        case moves.Declare() | moves.StealAnswer():
            return move.answer
        case moves.Keep():
            return "keep"
        case moves.Give(friend):
            return " ".join(["give", tag(friend), *"".join(names[friend : friend + 1]).split()])
        case moves.Arrive(monster):
            return f"arrive {_MONSTERS.dump_json(monster, exclude_defaults=True).decode()}"
        case moves.Continue(no_effect=True) | moves.Withdraw(no_effect=True):
            return f"{move.kind} {NO_EFFECT}"
        case moves.Continue(effect) | moves.Withdraw(effect) | moves.Affect(effect):
            return f"{move.kind} {_quote(effect)}" if effect else move.kind
    words = ["stuff", str(move.dice), _quote(move.scene)]
    for clause, seats in (("eats", move.tasty), ("carries", move.shiny)):
        words += [clause, *map(tag, seats)] if seats else []
    if not move.tasty and not move.shiny:
        words += ["likes", "none"]
    if move.picture is not None:
        words += ["drawing" if move.cut_out else "picture", move.picture]
    if move.description:
        words += ["showing", _quote(move.description)]
    if move.effect:
        words += ["effect", _quote(move.effect)]
    return " ".join(words)


def is_secret(text: str) -> bool:
    """A misspelt or half-typed secret gives as much away as the real thing."""
    try:
        return split_verb(text, VERBS)[0] in SECRET
    except Malformed:
        words = re.findall(r"\w+", fold(text[:LONGEST_TYPED]))
        if words and any(verb.startswith(words[0]) for verb in SECRET):
            return True
        return any(difflib.get_close_matches(word, SECRET, cutoff=0.65) for word in words)


def tag(seat: Seat) -> str:
    return f"#{seat + 1}"


def told_apart(names: Sequence[str]) -> list[str]:
    """Monsters' names by seat, each with its number if another shares it: "Twin #3"."""
    folded = [fold(name) for name in names]
    return [
        f"{name} {tag(seat)}" if folded.count(folded[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]


def check_length(text: str) -> None:
    if len(text) > LONGEST_TYPED:
        raise Malformed(_("That is too long. Keep it under {most} characters.", most=LONGEST_TYPED))


def split_verb(text: str, verbs: Sequence[str]) -> tuple[str, str]:
    """The verb that the text begins with, and the rest just as it was typed."""
    check_length(text)
    first, rest = (*without_opening(text).split(maxsplit=1), "", "")[:2]
    if not first:
        raise Malformed(_("Type one of {moves}.", moves=listed(verbs, "or")))
    word = first.rstrip("!.,:")
    if verbs is VERBS and fold(word) == "e":  # It meant eat before `effect` was a move.
        word = "eat"
    return pick(word, {verb: verb for verb in verbs}, N_noun("move")), rest.strip()


def check_alone(verb: str, rest: str) -> None:
    if re.sub(r"(?<!\W)\W+$", "", without_closing(fold(rest))) not in ("", "it", "up"):
        raise Malformed(_("Type {move} by itself.", move=verb))


def unquote(text: str) -> str:
    """What the quotes hold, if the text is one quotation; otherwise the text itself."""
    if not re.fullmatch(QUOTED, text, re.DOTALL):
        return text
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        if text.startswith(("''", "<<")):
            return text[2:-2].strip()
        return text[1:-1].strip() if text[0] in "«»‹›" else text[1:-1]


def read_arrival(text: str) -> moves.Arrive:
    check_length(text)
    try:
        return moves.Arrive(_MONSTERS.validate_json(text.removeprefix("arrive ")))
    except ValidationError:
        why = _("That is not a monster. To come late, use /join, then /monster.")
        raise Malformed(why) from None


def read_effect(text: str) -> str:
    """What follows `continue` or `withdraw`, unless that only finishes the player's sentence."""
    words = without_closing(fold(text)).strip("!.")
    if re.fullmatch(r"it|always|((the|my) )?stuff", words) or not without_closing(text):
        return ""
    if re.fullmatch(r"never|ask( me)?|after [0-9]+( failed)?( try| tries)?", words):
        why = _(
            "Type continue or withdraw by itself. To answer ahead, use /plan: "
            "withdraw never, or withdraw after 2."
        )
        raise Malformed(why)
    return unquote(text)


def read_friend(text: str, view: View) -> Seat:
    if not text:
        why = _("Say who gets it: give, and then a monster's name or its number, like #2.")
        raise Malformed(why)
    if fold(text) in _names(view):
        return read_monster(text, view)
    name = re.sub(r"(?i)^(it\s+)?(to\s+|->\s*|→\s*)?(?=.)", "", text)
    if not any(known.startswith(fold(name)) for known in _names(view)):
        name = without_closing(name) or name
    return read_monster(name, view)


def read_monster(text: str, view: View) -> Seat:
    """The seat that `#3`, a name or the start of one stands for. A `#` number always wins."""
    if (numbered := seat_tagged(text)) is not None:
        return numbered
    names = [monster.name for monster in view.monsters]
    if not any(fold(name).startswith(fold(unquote(text))) for name in names):
        names = [shown(name) for name in names]
    folded = [fold(name) for name in names]
    if fold(text) not in folded:
        text = unquote(text)
    if fold(text) not in folded and fold(text) in (apart := [*map(fold, told_apart(names))]):
        return apart.index(fold(text))
    if fold(text) not in folded and (numbered := seat_tagged(f"#{text}")) is not None:
        return numbered
    meant = pick(text, dict(zip(names, folded, strict=True)), N_noun("monster"))
    seats = [seat for seat, name in enumerate(folded) if name == meant]
    seats = [seat for seat in seats if seat != view.seat] or seats
    if len(seats) > 1:
        tags = listed(map(tag, seats), "or")
        raise Ambiguous(_("Several monsters have that name. Type {numbers}.", numbers=tags))
    return seats[0]


def seat_tagged(text: str) -> Seat | None:
    number = re.match(r"#([0-9]{1,3})(\s|$)", text)
    return int(number[1]) - 1 if number else None


def read_likes(text: str, stuff: moves.Present, view: View) -> moves.Present:
    """The Stuff marked as `/stuff likes:` says: `eats MONSTER… carries MONSTER…`, or `none`."""
    check_length(text)
    text = "likes none" if fold(text) in ("none", "nobody") else text
    clauses = _clauses(text, ("eats", "carries", "likes"), LIKES_EXAMPLE)
    return _marked(stuff, clauses, view)


def read_stuff(text: str, view: View) -> moves.Present:
    """`DICE SCENE`, where a quoted scene may be followed by clauses."""
    head = re.fullmatch(
        r"(-?[0-9]{1,6})(?:\s+|(?=[「『]))(?:(?i:dice|die)\s+)?(.+)", text, re.DOTALL
    )
    if not head:
        why = _("Say how many dice you risk, then the scene, like: stuff 2 A wobbly cake")
        raise Malformed(why)
    dice, rest = int(head[1]), head[2]
    scene = re.match(QUOTED, rest, re.DOTALL)
    if not scene or not (
        re.match(_ENGLISH_QUOTED, rest, re.DOTALL) or _ends_scene(rest[scene.end() :])
    ):
        return with_likes(moves.Present(rest, dice), view)
    clauses = _clauses(rest[scene.end() :], CLAUSES, EXAMPLE)
    picture = clauses.get("drawing") or clauses.get("picture")
    stuff = moves.Present(
        unquote(scene[0]),
        dice,
        picture=" ".join(picture) if picture else None,
        cut_out="drawing" in clauses,
        description=unquote(" ".join(clauses.get("showing", ()))),
        effect=unquote(" ".join(clauses.get("effect", ()))),
    )
    marked = any(clause in clauses for clause in ("eats", "carries", "likes"))
    return _marked(stuff, clauses, view) if marked else with_likes(stuff, view)


def _ends_scene(after: str) -> bool:
    """Whether a clause or nothing follows. Otherwise the scene only began with a quotation."""
    word = re.match(r"[\s,]*([a-z]*)", fold(after))
    return not after.strip() or bool(
        word and word[1] and difflib.get_close_matches(word[1], (*CLAUSES, "carry"), cutoff=0.8)
    )


def _clauses(text: str, known: Sequence[str], example: str) -> dict[str, list[str]]:
    """The words that follow each keyword. An effect runs to the end, and a picture is one word."""
    for_example = _("For example: {move}", move=example)
    keywords = {**{clause: clause for clause in known}, "eat": "eats", "carry": "carries"}
    clauses: dict[str, list[str]] = {}
    current = None
    for token in re.finditer(rf"{QUOTED}|effect(?=[「『])|[^\s,]+", text, re.DOTALL):
        word = token[0]
        if current is None or (fold(word).rstrip(":") in keywords and clauses[current]):
            try:
                current = pick(word.rstrip(":") or word, keywords, N_noun("part of Stuff"))
            except Malformed as error:
                raise Malformed(sentences(str(error), for_example)) from None
            clauses.setdefault(current, [])
            if current == "effect":
                clauses[current] += filter(None, [text[token.end() :].strip()])
                break
        else:
            clauses[current].append(word)
    if not all(clauses.values()):
        raise Malformed(sentences(_("Something is missing at the end."), for_example))
    if [fold(word) for word in clauses.get("likes", ["none"])] != ["none"]:
        why = _("Type likes none, or say who eats and who carries it: {move}", move=example)
        raise Malformed(why)
    return clauses


def _names(view: View) -> list[str]:
    return [fold(name) for it in view.monsters for name in (it.name, shown(it.name))]


def _mentions(words: Sequence[str], names: Sequence[str]) -> Iterator[str]:
    """The words, joined wherever several together begin one monster's name."""
    start = 0
    while start < len(words):
        end = start + 1
        # A seat number stands alone, so that a record reads the same whatever the names.
        for stop in range(end + 1, len(words) + 1) if seat_tagged(words[start]) is None else ():
            run = fold(" ".join(words[start:stop]))
            if not fold(words[stop - 1]) or not any(name.startswith(run) for name in names):
                break
            if not run.endswith(" and"):
                end = stop
        yield " ".join(words[start:end])
        start = end


def _marked(stuff: moves.Present, clauses: dict[str, list[str]], view: View) -> moves.Present:
    def seats(clause: str) -> tuple[Seat, ...]:
        said = _mentions(clauses.get(clause, ()), _names(view))
        named = (name for name in said if fold(name) not in ("and", "none"))
        return tuple(dict.fromkeys(read_monster(name, view) for name in named))

    return replace(stuff, tasty=seats("eats"), shiny=seats("carries"))


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
