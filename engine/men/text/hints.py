"""What `steady` would play, and why, for someone who has not read the rules."""

from collections import Counter
from random import Random

from engine.language import _, ngettext
from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, COVERS, Card, without
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import Race
from engine.men.model.view import View
from engine.men.planning.preview import all_in_danger
from engine.men.players.choices import Reason, choices
from engine.men.players.outlook import Outlook
from engine.men.rules import effects, legal
from engine.men.text.names import card_name, race_fields, race_name
from engine.men.text.naming import named
from engine.words import sentences


def hint(view: View, random: Random) -> tuple[Move, str]:
    move, reason, __ = next(choices(view, random))
    return move, explain(view, move, reason)


def reason_for(view: View, move: Move) -> str:
    """Why `steady` might play this move. Nothing, if it thinks the move poor."""
    for other, reason, __ in choices(view, Random(0)):
        if reason is Reason.POOR:
            break
        if other == move:
            return explain(view, move, reason)
    return ""


def explain(view: View, move: Move, reason: Reason) -> str:
    return _WHY[reason](view, move)


def _fields(view: View, place: Place, to: Place = "") -> dict[str, str]:
    return {**race_fields(view.race), "place": place, "to": to}


def _dangers(position: Position, race: Race) -> Counter[Place]:
    return Counter(monster.at for monster in position.endangered(race))


def _saved(view: View, move: Move) -> list[Place]:
    """Where the move takes a monster out of danger."""
    after = effects.after(view.position, view.race, move)
    return list(_dangers(view.position, view.race) - _dangers(after, view.race))


def _rescue(view: View, move: Move) -> str:
    saved, endangered = _saved(view, move), view.position.endangered(view.race)
    monster = max(endangered, key=lambda m: (m.at in saved, m.at == move.place))
    it = _fields(view, monster.at)
    if monster.guest:
        danger = _(
            "There is no room for your {monster} in {place}, so it dies when this round ends.", **it
        )
    else:
        danger = _("Men will kill your {monster} in {place} when this round ends.", **it)
    if not saved:
        first = _("This takes a Man out of {place}, ready for your next card.", place=move.target)
        return sentences(danger, first)
    return sentences(danger, _remedy(view, move, monster.at))


def _remedy(view: View, move: Move, place: Place) -> str:
    it, is_man = _fields(view, move.place, move.to), move.victim in (MEN, None)
    rid = _("This gets rid of the Man.") if is_man else _("This gets rid of the other monster.")
    if not move.to:
        return {
            Verb.HIDE: _("Hiding keeps it safe for the round.", **it),
            Verb.BEFRIEND: _("Making friends keeps it safe for the round.", **it),
            Verb.MINE: _("Gold buys it another round.", **it),
        }.get(move.verb, rid)
    if place == move.to:
        return sentences(_("Another comes in from {place}.", **it), rid)
    if not view.position.in_danger(effects.counter_of(view.position, view.race, move)):
        return _("This makes room, by sending the other one to {to}.", **it)
    if move.ability and move.ability in COVERS:
        it["card"] = card_name(move.ability)
        return _("This takes it to {to}, where {card} keeps it safe for the round.", **it)
    return _("This gets it away to {to}.", **it)


def _build(view: View, move: Move) -> str:
    it = _fields(view, move.place)
    match move.verb:
        case Verb.GROW:
            return _("More {race} are more lives, and {place} is the best home for one.", **it)
        case Verb.MINE:
            return _("Each gold buys your {monster} in {place} one round of life among Men.", **it)
        case Verb.TURN if move.turned_to:
            return _("This turns a Man in {place} into one more {monster} for you.", **it)
        case Verb.TURN:
            return _("This rids your {monster} in {place} of a Man.", **it)
    return _("Magic shows you the next cards in the deck, and you keep the one that helps most.")


def _duty(view: View, move: Move) -> str:
    it, is_man = _fields(view, move.place), move.verb is Verb.MEN
    duty = _("You must place a Man.") if is_man else _("You must clear a forest for Men.")
    if len(legal.moves_for(view, move.verb)) == 1:
        why = _("{place} is the only choice.", **it)
    elif not is_man:
        why = _("Clearing {place} is the least threat to your {race}.", **it)
    elif view.position.counters_at(view.race, move.place):
        why = _("One in {place} puts none of your {race} in new danger.", **it)
    else:
        why = _("One in {place} is the least threat to your {race}.", **it)
    return sentences(duty, why)


def _sacrifice(view: View, move: Move) -> str:
    race, after = view.race, effects.after(view.position, view.race, move)
    it = _fields(view, move.place)
    lost = (_dangers(after, race) - _dangers(view.position, race)).total()
    if len(legal.moves_for(view, move.verb)) > 1:
        duty = _("You must place a Man, and your {race} live everywhere that he can go.", **it)
        cost = ngettext(
            "You can best spare your {monster} in {place}.",
            "You can best spare your {race} in {place}.",
            lost,
            **it,
        )
        return sentences(duty, cost)
    duty = _("You must place a Man, and only {place} has room.", **it)
    if len(after.endangered(race)) < len(after.monsters_of(race)):
        cost = ngettext(
            "He endangers your {monster} there, but you can win without it.",
            "He endangers your {race} there, but you can win without them.",
            lost,
            **it,
        )
    else:
        cost = ngettext(
            "He endangers your {monster} there.", "He endangers your {race} there.", lost, **it
        )
    return sentences(duty, cost)


def _precaution(view: View, move: Move) -> str:
    position, it = view.position, _fields(view, move.place, move.to)
    if move.verb is Verb.KILL:
        if position.counters_at(view.race, move.place):
            return _("This rids your {monster} in {place} of an unwelcome neighbour.", **it)
        return _("A Man fewer in {place} keeps Men further from your {race}.", **it)
    if not move.to:
        if move.place in position.men:
            return _(
                "This lets your {monster} in {place} stay among Men this round "
                "without paying gold.",
                **it,
            )
        return _(
            "Men could still reach your {monster} in {place} after your last turn. This keeps it "
            "safe.",
            **it,
        )
    if move.ability is Card.TURN and move.turned_to:
        return _("This turns the Man in {to} into one more of your {race}.", **it)
    if move.ability in COVERS:
        return _(
            "This takes your {monster} in {place} to {to}, where it is safe for the rest of the "
            "round.",
            **it,
        )
    if move.ability:
        it["card"] = card_name(move.ability)
        return _(
            "{to} is a better place for your {monster} in {place}, and {card} gets it in.", **it
        )
    if effects.counter_of(position, view.race, move).guest:
        return _(
            "There will be no room for your {monster} in {place} next round, so it leaves now.",
            **it,
        )
    if move.place in position.men and move.to not in position.men:
        return _("This gets your {monster} in {place} away from the Men there.", **it)
    if position.is_open_land(move.place) and not position.is_open_land(move.to):
        return _(
            "Men can settle on your {monster} in {place}, but not in {to} while its forest stands.",
            **it,
        )
    left, joined = (position.counters_at(view.race, place) for place in (move.place, move.to))
    if len(left) > 1 and not joined:
        return _("This spreads out your {race}, so that one Man cannot catch two.", **it)
    pressure = Outlook(view).pressure
    if pressure(move.to) < pressure(move.place):
        return _("{to} is less hemmed in by Men and open land than {place}.", **it)
    return _("{to} is a better place for your {monster} in {place}.", **it)


def _done(view: View, move: Move) -> str:
    kept = named((c for c in without(view.hand, move.cards) if c not in COMPULSORY), view.race)
    parts, discards = [_why_not_play(view)], named(move.cards, view.race)
    if not view.position.men_left:
        return sentences(parts[0], _("The game ends with this round."))
    if view.must_act and discards:
        parts.append(_("Nobody played last round, so a card must go."))
    if kept:
        parts.append(_("Keep {cards} for a time of greater need.", cards=kept))
    if kept and discards:
        parts.append(_("Discard the rest: {cards}.", cards=discards))
    elif discards:
        parts.append(_("Discard {cards} to draw new cards.", cards=discards))
    return sentences(*parts)


def why_stop(view: View) -> str:
    """Why no more cards are played, for a panel that goes on to say what becomes of them."""
    rescues = {play.verb for play in legal.open_moves(view) if _saved(view, play)}
    if rescues and rescues <= {Verb.HIDE, Verb.BEFRIEND} and not all_in_danger(view):
        wait = _("Shelter lasts one round, so it is best kept for the last.")
        return sentences(_why_not_play(view), wait)
    return _why_not_play(view)


def _why_not_play(view: View) -> str:
    endangered = view.position.endangered(view.race)
    if not endangered:
        return _("No card is worth playing now.")
    rescues = [play for play in legal.open_moves(view) if _saved(view, play)]
    if not rescues:
        it = _fields(view, endangered[0].at)
        return _("None of your cards can save your {monster} in {place}.", **it)
    peaceful = [play for play in rescues if not isinstance(play.victim, Race)]
    it = _fields(view, _saved(view, (peaceful or rescues)[0])[0])
    if all_in_danger(view):
        return _("You could still save your {monster} in {place}.", **it)
    if peaceful:
        return _("You could save your {monster} in {place}, but you can win without it.", **it)
    return _(
        "Only killing a rival's monster would save your {monster} in {place}, and you can win "
        "without it.",
        **it,
    )


def _take(view: View, move: Move) -> str:
    if move.cards[0] in COMPULSORY:
        return _("You must take a card, though all of these help the Men.")
    card, race = named(move.cards[:1], view.race), race_name(view.race)
    return _("Of these cards, {card} does most for your {race}.", card=card, race=race)


_WHY = {
    Reason.RESCUE: _rescue,
    Reason.BUILD: _build,
    Reason.DUTY: _duty,
    Reason.PRECAUTION: _precaution,
    Reason.SACRIFICE: _sacrifice,
    Reason.DONE: _done,
    Reason.TAKE: _take,
}
