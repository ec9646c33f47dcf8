"""What `steady` would play, and why, for someone who has not read the rules."""

from collections import Counter
from random import Random

from engine.men.model.board import Place
from engine.men.model.cards import COMPULSORY, Card, Cards, without
from engine.men.model.moves import MEN, Move, Verb
from engine.men.model.position import Position
from engine.men.model.races import CHART, Race
from engine.men.model.view import View
from engine.men.planning.preview import all_in_danger
from engine.men.players.choices import Reason, choices
from engine.men.players.outlook import Outlook
from engine.men.rules import effects, legal
from engine.words import listed

_COVERS = (Card.HIDE, Card.BEFRIEND, Card.MINE)


def hint(view: View, random: Random) -> tuple[Move, str]:
    move, reason, _ = next(choices(view, random))
    return move, explain(view, move, reason)


def reason_for(view: View, move: Move) -> str:
    """Why `steady` might play this move. Nothing, if it thinks the move poor."""
    for other, reason, _ in choices(view, Random(0)):
        if reason is Reason.POOR:
            break
        if other == move:
            return explain(view, move, reason)
    return ""


def explain(view: View, move: Move, reason: Reason) -> str:
    return _WHY[reason](view, move)


def _yours(view: View, place: str) -> str:
    return f"your {CHART[view.race].singular} in {place}"


def _dangers(position: Position, race: Race) -> Counter[Place]:
    return Counter(monster.at for monster in position.endangered(race))


def _saved(view: View, move: Move) -> list[Place]:
    """Where the move takes a monster out of danger."""
    after = effects.after(view.position, view.race, move)
    return list(_dangers(view.position, view.race) - _dangers(after, view.race))


def _rescue(view: View, move: Move) -> str:
    saved, endangered = _saved(view, move), view.position.endangered(view.race)
    monster = max(endangered, key=lambda m: (m.at in saved, m.at == move.place))
    yours = _yours(view, monster.at)
    if monster.guest:
        danger = f"There is no room for {yours}, so it dies when this round ends."
    else:
        danger = f"Men will kill {yours} when this round ends."
    if not saved:
        return f"{danger} This takes a Man out of {move.target}, ready for your next card."
    return f"{danger} {_remedy(view, move, monster.at)}"


def _remedy(view: View, move: Move, place: Place) -> str:
    gone = "the Man" if move.victim in (MEN, None) else "the other monster"
    if not move.to:
        return {
            Verb.HIDE: "Hiding keeps it safe for the round.",
            Verb.BEFRIEND: "Making friends keeps it safe for the round.",
            Verb.MINE: "Gold buys it another round.",
        }.get(move.verb, f"This gets rid of {gone}.")
    if place == move.to:
        return f"This brings another in from {move.place}, and gets rid of {gone}."
    if not view.position.in_danger(effects.counter_of(view.position, view.race, move)):
        return f"This makes room, by sending the other one to {move.to}."
    if move.ability and move.ability in _COVERS:
        cover = move.ability.label
        return f"This takes it to {move.to}, where {cover} keeps it safe for the round."
    return f"This gets it away to {move.to}."


def _build(view: View, move: Move) -> str:
    one = CHART[view.race].singular
    match move.verb:
        case Verb.GROW:
            return f"More {view.race} are more lives, and {move.place} is the best home for one."
        case Verb.MINE:
            return f"Each gold buys {_yours(view, move.place)} one round of life among Men."
        case Verb.TURN if move.turned_to:
            return f"This turns a Man in {move.place} into one more {one} for you."
        case Verb.TURN:
            return f"This rids {_yours(view, move.place)} of a Man."
    return "Magic shows you the next cards in the deck, and you keep the one that helps most."


def _duty(view: View, move: Move) -> str:
    if move.verb is Verb.MEN:
        duty, here = "You must place a Man.", "One in"
    else:
        duty, here = "You must clear a forest for Men.", "Clearing"
    if len(legal.moves_for(view, move.verb)) == 1:
        return f"{duty} {move.place} is the only choice."
    if move.verb is Verb.MEN and view.position.counters_at(view.race, move.place):
        return f"{duty} {here} {move.place} puts none of your {view.race} in new danger."
    return f"{duty} {here} {move.place} is the least threat to your {view.race}."


def _sacrifice(view: View, move: Move) -> str:
    race, after = view.race, effects.after(view.position, view.race, move)
    lost = _dangers(after, race) - _dangers(view.position, race)
    who, them = (CHART[race].singular, "it") if lost.total() == 1 else (race, "them")
    if len(legal.moves_for(view, move.verb)) > 1:
        return (
            f"You must place a Man, and your {race} live everywhere that he can go. "
            f"You can best spare your {who} in {move.place}."
        )
    others_safe = len(after.endangered(race)) < len(after.monsters_of(race))
    comfort = f", but you can win without {them}" if others_safe else ""
    return (
        f"You must place a Man, and only {move.place} has room. "
        f"He endangers your {who} there{comfort}."
    )


def _precaution(view: View, move: Move) -> str:
    position, yours = view.position, _yours(view, move.place)
    if move.verb is Verb.KILL:
        if position.counters_at(view.race, move.place):
            return f"This rids {yours} of an unwelcome neighbour."
        return f"A Man fewer in {move.place} keeps Men further from your {view.race}."
    if not move.to:
        if move.place in position.men:
            return f"This lets {yours} stay among Men this round without paying gold."
        return f"Men could still reach {yours} after your last turn. This keeps it safe."
    if move.ability is Card.TURN and move.turned_to:
        return f"This turns the Man in {move.to} into one more of your {view.race}."
    if move.ability in _COVERS:
        return f"This takes {yours} to {move.to}, where it is safe for the rest of the round."
    if move.ability:
        return f"{move.to} is a better place for {yours}, and {move.ability.label} gets it in."
    if effects.counter_of(position, view.race, move).guest:
        return f"There will be no room for {yours} next round, so it leaves now."
    if move.place in position.men and move.to not in position.men:
        return f"This gets {yours} away from the Men there."
    if position.is_open_land(move.place) and not position.is_open_land(move.to):
        return f"Men can settle on {yours}, but not in {move.to} while its forest stands."
    left, joined = (position.counters_at(view.race, place) for place in (move.place, move.to))
    if len(left) > 1 and not joined:
        return f"This spreads out your {view.race}, so that one Man cannot catch two."
    pressure = Outlook(view).pressure
    if pressure(move.to) < pressure(move.place):
        return f"{move.to} is less hemmed in by Men and open land than {move.place}."
    return f"{move.to} is a better place for {yours}."


def _done(view: View, move: Move) -> str:
    kept = tuple(card for card in without(view.hand, move.cards) if card not in COMPULSORY)
    parts = [_why_not_play(view)]
    if not view.position.men_left:
        return f"{parts[0]} The game ends with this round."
    if view.must_act and move.cards:
        parts.append("Nobody played last round, so a card must go.")
    elif kept:
        parts.append(f"Keep {_named(kept)} for a time of greater need.")
    if move.cards:
        parts.append(f"Discard {_named(move.cards, view.hand)} to draw new cards.")
    return " ".join(parts)


def why_stop(view: View) -> str:
    """Why no more cards are played, for a panel that goes on to say what becomes of them."""
    rescues = {play.verb for play in legal.open_moves(view) if _saved(view, play)}
    if rescues and rescues <= {Verb.HIDE, Verb.BEFRIEND} and not all_in_danger(view):
        return f"{_why_not_play(view)} Shelter lasts one round, so it is best kept for the last."
    return _why_not_play(view)


def _why_not_play(view: View) -> str:
    endangered = view.position.endangered(view.race)
    if not endangered:
        return "No card is worth playing now."
    rescues = [play for play in legal.open_moves(view) if _saved(view, play)]
    if not rescues:
        return f"None of your cards can save {_yours(view, endangered[0].at)}."
    peaceful = [play for play in rescues if not isinstance(play.victim, Race)]
    yours = _yours(view, _saved(view, (peaceful or rescues)[0])[0])
    if all_in_danger(view):
        return f"You could still save {yours}."
    if peaceful:
        return f"You could save {yours}, but you can win without it."
    return f"Only killing a rival's monster would save {yours}, and you can win without it."


def _named(cards: Cards, hand: Cards = ()) -> str:
    """Each kind once. It is "spare" if more of that kind stay in the hand."""
    spare = {card: hand.count(card) > cards.count(card) for card in cards}
    return listed(("the spare " if spare[card] else "") + card.label for card in spare)


def _take(view: View, move: Move) -> str:
    card = move.cards[0]
    if card in COMPULSORY:
        return "You must take a card, though all of these help the Men."
    return f"Of these cards, {card.label} does most for your {view.race}."


_WHY = {
    Reason.RESCUE: _rescue,
    Reason.BUILD: _build,
    Reason.DUTY: _duty,
    Reason.PRECAUTION: _precaution,
    Reason.SACRIFICE: _sacrifice,
    Reason.DONE: _done,
    Reason.TAKE: _take,
}
