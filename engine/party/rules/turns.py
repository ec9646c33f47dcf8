"""How a party runs: each move, and every roll that it sets off."""

from collections.abc import Sequence
from dataclasses import replace

from engine.chance import chance
from engine.party.model import events, moves
from engine.party.model.monster import Monster, deal
from engine.party.model.state import Options, State
from engine.party.model.view import Answer, Guest, Phase, Turn
from engine.party.rules import choices, ledger
from engine.party.rules.odds import SIDES
from engine.protocol import ENDED, Seat

LAPS = "laps"
"""The ending of a party that ran all its laps."""

Outcome = tuple[State, tuple[events.Event, ...]]


def begin(monsters: Sequence[Monster], options: Options, seed: str, rules: int) -> Outcome:
    """Opens a party for monsters that are already in seat order."""
    guests = tuple(Guest(monster, monster.starting_stuff) for monster in monsters)
    state = State(guests, options.laps, seed=seed, answers=(None,) * len(guests), rules=rules)
    step = Resolver(replace(state, nobody_sits_out=options.nobody_sits_out and rules > 1))
    step.tell(events.Began(options.laps))
    step.find_presenter(0)
    return step.outcome()


def apply(state: State, seat: Seat, move: moves.Move) -> Outcome:
    """Plays a move that has no obstacle, with all that it sets off."""
    # The count of steps seeds the dice, so an aside leaves it, and changes no roll.
    step = Resolver(state if is_aside(move) else replace(state, step=state.step + 1))
    match move:
        case moves.Arrive():
            step.arrive(seat, move.monster)
        case moves.Affect():
            step.affect_late(seat, move.effect)
        case moves.Present():
            step.present(move)
        case moves.Declare() | moves.StealAnswer():
            step.answer(seat, move.answer)
        case moves.Continue():
            step.choose_effect(move)
            step.next_try()
        case moves.Withdraw():
            step.choose_effect(move)
            step.finish("withdrawn")
        case moves.Keep():
            step.finish("eaten", seat)
        case moves.Give():
            step.finish("given", move.friend)
    return step.outcome()


def is_aside(move: moves.Move) -> bool:
    """Whether a move is made out of turn, and answers no question."""
    return isinstance(move, moves.Arrive | moves.Affect)


def end(state: State) -> Outcome:
    """Stops the party. Stuff that has been won stays won; any other returns its dice."""
    step = Resolver(state)
    if state.phase in ("keep", "steal"):
        step.settle("eaten" if state.phase == "keep" else "carried", step.turn.tries[-1].seat)
    elif state.turn is not None:
        step.settle("unclaimed")
    if state.phase != "over":
        step.close(ENDED)
    return step.outcome()


class Resolver:
    """Works one move through to the next real choice, gathering its events."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[events.Event] = []
        self.dice = chance(state.seed, "dice", state.step)
        self.after = ledger.after_lasting if state.rules > 1 else ledger.after

    def outcome(self) -> Outcome:
        return self.state, tuple(self.events)

    @property
    def turn(self) -> Turn:
        return choices.on_table(self.state.turn)

    def monster(self, seat: Seat) -> Monster:
        return self.state.guests[seat].monster

    def roll(self, seat: Seat, dice: int) -> events.Roll:
        return events.Roll(seat, tuple(self.dice.randint(1, SIDES) for _ in range(dice)))

    def tell(self, event: events.Event) -> None:
        turn = self.state.turn
        self.events.append(event)
        self.state = replace(
            self.state,
            guests=self.after(self.state.guests, turn, event),
            turn=turn and replace(turn, events=(*turn.events, event)),
        )

    def tell_aside(self, event: events.Event) -> None:
        """Tells an event that is no part of the turn in progress."""
        self.events.append(event)
        self.state = replace(self.state, guests=self.after(self.state.guests, None, event))

    def ask(self, phase: Phase) -> None:
        self.state = replace(self.state, phase=phase, answers=(None,) * len(self.state.guests))

    # Late guests

    def arrive(self, seat: Seat, monster: Monster) -> None:
        state, guest = self.state, Guest(monster, monster.starting_stuff, waiting=True)
        self.state = replace(state, guests=(*state.guests, guest), answers=(*state.answers, None))
        if state.turn:
            self.tell_aside(events.Knocked(seat))
        else:
            self.let_in()

    def let_in(self) -> None:
        """Seats those at the door. The turn stays in its lap, and with its presenter."""
        lap, presenter = self.state.slot // len(self.state.order), self.state.presenter
        for seat, guest in enumerate(self.state.guests):
            if guest.waiting:
                self.tell_aside(events.Arrived(seat))
        order = self.state.order
        self.state = replace(self.state, slot=lap * len(order) + order.index(presenter))

    # Doing Stuff

    def find_presenter(self, first_slot: int) -> None:
        for slot in range(first_slot, self.state.laps * len(self.state.guests)):
            self.state = replace(self.state, slot=slot)
            if not any(guest.dice for guest in self.state.guests):
                self.tell(events.Restocked())
            if self.state.nobody_sits_out and not self.state.guests[self.state.presenter].dice:
                self.tell(events.Supplied(self.state.presenter))
            if self.state.guests[self.state.presenter].dice:
                self.state = replace(self.state, number=self.state.number + 1)
                self.ask("present")
                return
            self.tell(events.Skipped(self.state.presenter))
        self.close(LAPS)

    def present(self, move: moves.Present) -> None:
        stuff = move.brought(self.state.number, self.state.presenter)
        self.tell(events.Presented(stuff))
        self.state = replace(self.state, turn=Turn(stuff), effect=move.effect)
        self.ask("declare")
        if not self.state.due:
            self.reveal()

    def answer(self, seat: Seat, answer: Answer) -> None:
        answers = tuple(answer if s == seat else a for s, a in enumerate(self.state.answers))
        self.state = replace(self.state, answers=answers)
        if self.state.due:
            return
        if self.state.phase == "declare":
            self.reveal()
        else:
            self.steal()

    # Trying to get Stuff

    def reveal(self) -> None:
        declarations = []
        seats = choices.others(self.state.guests, self.state.presenter)
        for seat in seats:
            wants = choices.wants_open(self.monster(seat), seat, self.turn.stuff)
            chosen = next((want for want in wants if want == self.state.answers[seat]), wants[0])
            declarations.append(events.Declaration(seat, chosen, forced=len(wants) == 1))
        self.tell(events.Declared(tuple(declarations)))
        if movers := [seat for seat in seats if self.monster(seat).move]:
            self.race(movers, again=False)
        self.next_try()

    def race(self, seats: Sequence[Seat], again: bool) -> None:
        rolls = tuple(self.roll(seat, self.monster(seat).move) for seat in seats)
        values = [roll.best for roll in rolls]
        fighters = tuple(roll.seat for roll in rolls if values.count(roll.best) > 1)
        fastest = sorted(rolls, key=lambda roll: -roll.best)
        order = tuple(roll.seat for roll in fastest if roll.seat not in fighters)
        self.tell(events.Raced(rolls, order, fighters, again))

    def next_try(self) -> None:
        while (seat := choices.next_to_try(self.turn)) is None:
            self.race(self.turn.each(events.Raced)[-1].fighters, again=True)
        stuff, want = self.turn.stuff, self.turn.wants[seat]
        roll = self.roll(seat, choices.dice_for(self.monster(seat), want))
        against = self.roll(stuff.presenter, stuff.dice)
        margin = roll.best - against.best
        dice = stuff.dice + margin if margin > 0 else self.afford(seat, -margin)
        self.tell(events.Tried(want, roll, against, dice))

        if margin > 0 and want == "eat":
            self.ask("keep")
        elif margin > 0 and choices.possible_thieves(self.state.guests, self.turn):
            self.ask("steal")
        elif margin > 0:
            self.finish("carried", seat)
        elif choices.still_to_try(self.turn):
            self.ask("withdraw")
        else:
            # Nobody is left to withdraw it from, so the turn does not wait for the presenter.
            said = self.turn.each(events.Affected)
            self.affect(self.state.effect or (said[-1].effect if said else ""))
            self.finish("unclaimed")

    def afford(self, seat: Seat, owed: int) -> int:
        return min(owed, self.state.guests[seat].dice)

    def choose_effect(self, move: moves.Continue | moves.Withdraw) -> None:
        if move.no_effect:
            self.state = replace(self.state, effect="")
        self.affect(move.effect or self.state.effect)

    def affect(self, effect: str) -> None:
        tried = self.turn.tries[-1]
        if effect and tried.margin < 0:
            self.tell(events.Affected(tried.seat, self.state.presenter, effect))

    def affect_late(self, presenter: Seat, effect: str) -> None:
        loser, last = self.state.guests[presenter].loser, self.state.last
        assert loser is not None, "an effect with no loser has an obstacle"
        event = events.Affected(loser.seat, presenter, effect, after_turn=loser.number)
        self.tell_aside(event)
        if last and last.stuff.number == loser.number:
            self.state = replace(self.state, last=replace(last, events=(*last.events, event)))

    # Stealing

    def steal(self) -> None:
        """Rolls the thefts: bigger monsters one by one, and then the team."""
        guests, answers, holder = self.state.guests, self.state.answers, self.turn.tries[-1].seat
        gangs = [[seat] for seat in choices.thieves(guests, holder) if answers[seat] == "steal"]
        team = [seat for seat in self.state.order if answers[seat] == "team"]
        big_enough = choices.size_of(guests, team) > self.monster(holder).size
        for gang in [*gangs, team] if big_enough else gangs:
            theft = self.theft(gang)
            self.tell(theft)
            if theft.margin > 0:
                self.finish("stolen", theft.thieves[0])
                return
        if team and not big_enough:
            self.tell(events.TooFew(tuple(team)))
        self.finish("carried", holder)

    def theft(self, gang: Sequence[Seat]) -> events.Theft:
        won = self.turn.tries[-1]
        rolls = [self.roll(seat, self.monster(seat).grab) for seat in gang]
        leader = rolls.index(max(rolls, key=lambda roll: roll.best))
        rolls = rolls[leader:] + rolls[:leader]
        margin = rolls[0].best - won.roll.best
        shares = deal(won.dice if margin > 0 else -margin, len(rolls))
        if margin < 0:
            shares = tuple(self.afford(r.seat, n) for r, n in zip(rolls, shares, strict=True))
        return events.Theft(tuple(rolls), won.roll, shares)

    # The next turn

    def settle(self, fate: events.Fate, owner: Seat | None = None) -> None:
        if owner is None:
            self.tell(events.Settled(self.turn.stuff, fate))
        else:
            won = self.turn.tries[-1]
            self.tell(events.Settled(self.turn.stuff, fate, won.seat, owner, won.dice))
        self.state = replace(self.state, turn=None, last=self.turn, effect="")
        self.let_in()

    def finish(self, fate: events.Fate, owner: Seat | None = None) -> None:
        self.settle(fate, owner)
        self.find_presenter(self.state.slot + 1)

    def close(self, ending: str) -> None:
        self.state = replace(self.state, ending=ending)
        self.ask("over")
        self.tell(events.Closed(ending))
