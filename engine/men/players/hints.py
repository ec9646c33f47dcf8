"""What `steady` would play, and why, for someone who has not read the rules."""

from random import Random

from engine.men import effects, legal
from engine.men.cards import COMPULSORY, Card, Cards, without
from engine.men.moves import MEN, Move, Verb
from engine.men.players.choices import Reason, choices
from engine.men.position import Monster
from engine.men.races import CHART
from engine.men.view import View
from engine.words import listed


def hint(view: View, random: Random) -> tuple[Move, str]:
    move, reason, _ = next(choices(view, random))
    return move, _WHY[reason](view, move)


def _yours(view: View, place: str) -> str:
    return f"your {CHART[view.race].singular} in {place}"


def _saved(view: View, move: Move) -> Monster | None:
    """The monster that the move takes out of danger."""
    saved = view.position.endangered(view.race)
    for monster in effects.after(view.position, view.race, move).endangered(view.race):
        if monster in saved:
            saved.remove(monster)
    return saved[0] if saved else None


def _rescue(view: View, move: Move) -> str:
    saved = _saved(view, move)
    monster = saved or view.position.endangered(view.race)[0]
    yours = _yours(view, monster.at)
    if monster.guest:
        danger = f"There is no room for {yours}, so it dies when this round ends."
    else:
        danger = f"Men will kill {yours} when this round ends."
    if saved is None:
        return f"{danger} This takes a Man out of the way of your next card."
    if move.to:
        return f"{danger} This gets it away to {move.to}."
    remedy = {
        Verb.HIDE: "Hiding keeps it safe for the round.",
        Verb.BEFRIEND: "Making friends keeps it safe for the round.",
        Verb.MINE: "Gold buys it another round.",
    }
    gone = "the Man" if move.victim in (MEN, None) else "the other monster"
    return f"{danger} {remedy.get(move.verb, f'This gets rid of {gone}.')}"


def _build(view: View, move: Move) -> str:
    one = CHART[view.race].singular
    match move.verb:
        case Verb.GROW:
            return (
                f"You win if any of your {view.race} outlasts the Men, so more is better. "
                f"{move.place} is the best place open to a new one."
            )
        case Verb.MINE:
            return f"Each gold buys {_yours(view, move.place)} one round of life among Men."
        case Verb.TURN if move.turned_to:
            return f"This turns a Man in {move.place} into one more {one} for you."
        case Verb.TURN:
            return f"This rids {_yours(view, move.place)} of a Man."
    return "Magic shows you the next cards in the deck, and you keep the one that helps most."


def _duty(view: View, move: Move) -> str:
    if move.verb is Verb.MEN:
        duty, here = "You must place a Man, and Men kill the monsters they live with.", "One in"
    else:
        duty, here = "You must clear a forest, which lets Men move in.", "Clearing"
    if len(legal.moves_for(view, move.verb)) == 1:
        return f"{duty} {move.place} is the only choice."
    return f"{duty} {here} {move.place} is the least threat to your {view.race}."


def _sacrifice(view: View, move: Move) -> str:
    return (
        "You must place a Man, and wherever he can go he endangers one of your "
        f"{view.race}. {move.place} costs you least."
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
    if move.ability in (Card.HIDE, Card.BEFRIEND, Card.MINE):
        return f"This takes {yours} to {move.to}, where it is safe for the rest of the round."
    if move.ability:
        return f"{move.to} is a better place for {yours}, and {move.ability.label} gets it in."
    if effects.counter_of(position, view.race, move).guest:
        return f"There will be no room for {yours} next round, so it leaves now."
    if move.place in position.men:
        return f"This gets {yours} away from the Men there."
    if position.is_open_land(move.place) and not position.is_open_land(move.to):
        return f"Men can settle on {yours}, but not in {move.to} while its forest stands."
    if len(position.counters_at(view.race, move.place)) > 1:
        return f"This spreads out your {view.race}, so that one Man cannot catch two."
    return f"{move.to} is further from the Men than {move.place}."


def _done(view: View, move: Move) -> str:
    kept = tuple(card for card in without(view.hand, move.cards) if card not in COMPULSORY)
    parts = ["No card is worth playing now."]
    if endangered := view.position.endangered(view.race):
        plays = (play for play in legal.open_moves(view) if play.verb is not Verb.STOP)
        saved = next(filter(None, (_saved(view, play) for play in plays)), None)
        if saved:
            parts = [f"Saving {_yours(view, saved.at)} would cost more than it gains."]
        else:
            parts = [f"None of your cards can save {_yours(view, endangered[0].at)}."]
    if not view.position.men_left:
        return f"{parts[0]} The game ends with this round."
    if kept:
        parts.append(f"Keep {_named(kept)} for a time of greater need.")
    if move.cards:
        parts.append(f"Discard {_named(move.cards, view.hand)} to draw new cards.")
    return " ".join(parts)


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
