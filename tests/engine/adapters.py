"""What the contract suite must know about each game. A new game adds one class here."""

from collections import Counter
from dataclasses import replace

from engine.men.model import frozen
from engine.men.model.cards import Card
from engine.men.model.moves import Verb
from engine.men.model.setup import Options as MenOptions
from engine.men.model.setup import Pace
from engine.party.model.moves import Declare, Present, StealAnswer
from engine.party.model.state import Options as PartyOptions


class Men:
    def variants(self):
        return {str(pace): MenOptions(pace=pace) for pace in Pace}

    def pieces(self, state, events):
        """Counts that never change. `events` are all those so far."""
        position = state.position
        held = [card for player in state.players for card in (*player.hand, *player.looking)]
        cards = Counter([*state.deck, *state.discard_pile, *state.spent, *held])
        if any(event.kind == "forest_gone" for event in events):
            cards[Card.DEFOREST] += state.setup.pieces.deck[Card.DEFOREST]
        played = [event.move for event in events if event.kind == "played"]
        removed = sum(m.victim == "men" or Card.TURN in (m.verb, m.ability) for m in played)
        counters = Counter(monster.race for monster in position.monsters)
        return {
            "cards": cards,
            "men": position.men_left + sum(position.men.values()) + removed,
            "gold": position.gold_left + sum(monster.gold for monster in position.monsters),
            "overdrawn": [n for n in (position.men_left, position.gold_left) if n < 0],
            "too many counters": [race for race, n in counters.items() if n > position.counters],
        }

    def allows(self, view, move, offered):
        return move in offered

    def disguise(self, state, seat, random):
        """The state with everything changed that `seat` may not know."""

        def others(cards):
            return tuple(random.choices(list(Card), k=len(cards)))

        def hidden(player):
            hand = others(player.hand)
            discarding = hand[: len(player.discarding)]
            return player._replace(hand=hand, looking=others(player.looking), discarding=discarding)

        return frozen.replace(
            state,
            setup=replace(state.setup, seed="another"),
            players=tuple(p if s == seat else hidden(p) for s, p in enumerate(state.players)),
            deck=others(state.deck),
            discard_pile=others(state.discard_pile),
            spent=others(state.spent),
        )

    def outward(self, view, move):
        """All that others may learn of a secret move; `None` if the move is public."""
        if move.verb is Verb.TAKE or (move.verb is Verb.STOP and move.cards):
            return move.verb, len(move.cards)
        return None


class Party:
    def variants(self):
        return {"short": PartyOptions(laps=2)}

    def pieces(self, state, events):
        kinds = Counter(event.kind for event in events)
        margins = sum(max(0, event.margin) for event in events if event.kind == "tried")
        from_pile = margins + kinds["restocked"] * len(state.guests) + kinds["supplied"]
        risked = state.turn.stuff.dice if state.turn and state.phase not in ("keep", "steal") else 0
        gone = sum(event.kind == "settled" and event.owner is None for event in events)
        hoarded = sum(len(guest.hoard) for guest in state.guests)
        return {
            "dice": sum(guest.dice for guest in state.guests) + risked - from_pile,
            "stuff": kinds["presented"] - gone - hoarded - bool(state.turn),
            "overdrawn": [guest.dice for guest in state.guests if guest.dice < 0],
        }

    def allows(self, view, move, offered):
        if not isinstance(move, Present):
            return move in offered
        stakes = [sample.dice for sample in offered if isinstance(sample, Present)]
        return move.dice in stakes and view.seat not in (*move.tasty, *move.shiny)

    def disguise(self, state, seat, random):
        other = {"eat": "grab", "grab": "eat", "steal": "pass", "team": "pass", "pass": "steal"}
        answers = tuple(a if s == seat else other.get(a) for s, a in enumerate(state.answers))
        effect = state.effect if seat == state.presenter else "Another effect"
        return replace(state, seed="another", answers=answers, effect=effect)

    def outward(self, view, move):
        return "answered" if isinstance(move, Declare | StealAnswer) and len(view.due) > 1 else None


ADAPTERS = {"men": Men(), "party": Party()}
