"""How a round begins and ends, and with it the game."""

from engine.chance import chance
from engine.men.model.cards import HAND_SIZE, Card, Cards, in_order, without
from engine.men.model.events import (
    DiedOut,
    Ended,
    Event,
    ForestGone,
    IdleRound,
    Lost,
    Paid,
    RoundBegan,
)
from engine.men.model.frozen import replace
from engine.men.model.state import Player, State
from engine.men.rules import effects
from engine.protocol import Result

NONE_ALIVE = "none_alive"
LAST_RACE = "last_race"
MEN_PLACED = "men_placed"
NO_ROOM = "no_room"


def begin_round(state: State, events: list[Event], *, must_act: bool = False) -> State:
    """Ends all shelter, refills the hands and calls the first seat (M2)."""
    monsters = [m._replace(shelter=None) if m.shelter else m for m in state.position.monsters]
    position = replace(state.position, monsters=tuple(monsters))
    state = _deal(_retire_deforests(state, events), must_act=must_act)
    events.append(RoundBegan(state.round + 1))
    return pass_turn(replace(state, position=position, round=state.round + 1, turn=-1), events)


def pass_turn(state: State, events: list[Event]) -> State:
    """Calls the next player who has not stopped, or ends the round if there is none."""
    seats = len(state.players)
    for ahead in range(1, seats + 1):
        seat = (state.turn + ahead) % seats
        if not state.players[seat].stopped:
            return state if seat == state.turn else replace(state, turn=seat)
    return _end_round(state, events)


def reshuffled(state: State) -> State:
    """The discard pile, shuffled, goes under what is left of the deck (M4, M14)."""
    pile = list(state.discard_pile)
    chance(state.setup.seed, "shuffle", state.shuffles).shuffle(pile)
    return replace(state, deck=(*state.deck, *pile), discard_pile=(), shuffles=state.shuffles + 1)


def eliminate_races(state: State, events: list[Event]) -> State:
    """Puts out each race that has no counters, and discards its hand (M15)."""
    players, spent = list(state.players), state.spent
    alive = {monster.race for monster in state.position.monsters}
    dying = tuple(seat for seat, p in enumerate(players) if not p.out and p.race not in alive)
    if not dying:
        return state
    for seat in dying:
        player = players[seat]
        events.append(DiedOut(player.race))
        spent += player.hand + player.looking
        players[seat] = Player(player.race, stopped=True, out=True)
    return replace(state, players=tuple(players), spent=spent, fallen=(*state.fallen, dying))


def one_race_left(state: State) -> bool:
    return len(state.players) > 1 and sum(not player.out for player in state.players) == 1


def finish(state: State, ending: str, events: list[Event]) -> State:
    result = Result(ending, tuple(seat for seat, p in enumerate(state.players) if not p.out))
    events.append(Ended(result))
    return replace(state, result=result)


def _end_round(state: State, events: list[Event]) -> State:
    idle = not state.spent and not any(player.discarding for player in state.players)
    state = eliminate_races(_remove_monsters(state, events), events)
    if ending := _ending(state):
        return finish(state, ending, events)
    replace_hands = idle and state.setup.rules == 1
    if idle:
        events.append(IdleRound(replace_hands))
    state = _gather_discards(state, whole_hands=replace_hands)
    return begin_round(state, events, must_act=idle and not replace_hands)


def _ending(state: State) -> str | None:
    if all(player.out for player in state.players):
        return NONE_ALIVE
    if one_race_left(state):
        return LAST_RACE
    if not state.position.men_left:
        return MEN_PLACED
    if not state.position.room_for_men():
        return NO_ROOM
    return None


def _gather_discards(state: State, *, whole_hands: bool) -> State:
    """The round's cards join the pile (M4)."""
    pile, players = state.discard_pile + state.spent, []
    for player in state.players:
        discards = player.hand if whole_hands else player.discarding
        if discards:
            pile += discards
            player = player._replace(hand=without(player.hand, discards), discarding=())
        players.append(player)
    return replace(state, players=tuple(players), discard_pile=pile, spent=())


def _remove_monsters(state: State, events: list[Event]) -> State:
    """Monsters in danger go, all at once; the others among Men pay a gold (M11, M12)."""
    position = state.position
    if not any(monster.guest or monster.at in position.men for monster in position.monsters):
        return state
    lost, monsters, paid = position.endangered(), [], 0
    for monster in position.monsters:
        if monster.gold and position.is_exposed(monster) and monster not in lost:
            events.append(Paid(monster.race, monster.at))
            monsters.append(monster._replace(gold=monster.gold - 1))
            paid += 1
        else:
            monsters.append(monster)
    position = replace(position, monsters=tuple(monsters), gold_left=position.gold_left + paid)
    for monster in lost:
        by_men = position.is_exposed(monster) and not monster.gold
        events.append(Lost(monster.race, monster.at, "men" if by_men else "crowding"))
    # Guests first: removing a guest's host would change the guest before its own removal.
    for monster in sorted(lost, key=lambda monster: not monster.guest):
        position = effects.remove_monster(position, monster)
    return replace(state, position=position)


def _retire_deforests(state: State, events: list[Event]) -> State:
    """With nothing left to clear, Deforest cards leave the game (M5)."""
    if state.position.forest():
        return state
    piles = (state.deck, state.discard_pile, *(player.hand for player in state.players))
    if not any(Card.DEFOREST in pile for pile in piles):
        return state

    def rest(cards: Cards) -> Cards:
        return tuple(card for card in cards if card is not Card.DEFOREST)

    events.append(ForestGone())
    players = tuple(player._replace(hand=rest(player.hand)) for player in state.players)
    return replace(
        state, players=players, deck=rest(state.deck), discard_pile=rest(state.discard_pile)
    )


def _deal(state: State, *, must_act: bool) -> State:
    """One card at a time, in start order; when both piles run out, players draw short (M4)."""
    hands = [list(player.hand) for player in state.players]
    short = [0 if player.out else HAND_SIZE - len(player.hand) for player in state.players]
    draws = [seat for lap in range(max(short)) for seat, cards in enumerate(short) if lap < cards]
    if len(draws) > len(state.deck):
        state = reshuffled(state)
    for seat, card in zip(draws, state.deck, strict=False):
        hands[seat].append(card)
    players = [
        Player(player.race, in_order(hand), stopped=not hand, out=player.out, must_act=must_act)
        for player, hand in zip(state.players, hands, strict=True)
    ]
    return replace(state, players=tuple(players), deck=state.deck[len(draws) :])
