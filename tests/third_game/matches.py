"""Matches, a game that the bot does not ship: take one to three, and the last one wins.

It holds all that a new game must write: its rules, its artist and its screens.
"""

import io
from dataclasses import replace

from PIL import Image, ImageDraw
from pydantic import TypeAdapter

from cogs.framework.cog import CommandOption
from cogs.framework.widgets import button
from cogs.game_ui import GameUI, LobbyUI, PanelUI, PostsUI, ResultsUI
from cogs.help.rulebook import OVERVIEW, Book, Topic
from cogs.play.controls import MakeMove
from engine.data import Data
from engine.errors import Illegal, Malformed, NotDue, Refused
from engine.protocol import ENDED, Advice, Game, Opening, Planner, Result
from rendering.picture import Picture

KEY = "matches"


class Options(Data):
    heap: int = 11


class Heap(Data):
    """Both the state and the view, since nothing is secret."""

    left: int
    seats: int
    turn: int = 0
    result: Result | None = None


class NoPlans(Planner):
    plans, empty = TypeAdapter(None), None

    def read(self, text, view, plan):
        raise Refused("Matches has no plans.")

    def consult(self, plan, view):
        return Advice(plan)

    def played(self, plan, before, move, after):
        return plan

    def draft(self, plan, view, random):
        return plan


class Matches(Game):
    key, title, table_sizes, rules_version = KEY, "Matches", range(2, 5), 1
    options, entries = TypeAdapter(Options), TypeAdapter(None)
    states, events = TypeAdapter(Heap), TypeAdapter(tuple[int, ...])
    planner = NoPlans()

    def __init__(self):
        self.players = {
            "random": lambda view, random: random.choice(self.legal_moves(view)),
            "steady": lambda view, random: view.left % 4 or 1,
        }

    def check_entry(self, entry, others):
        """Nobody brings anything."""

    def start(self, options, entries, seed):
        return Opening(Heap(options.heap, len(entries)), (), tuple(range(len(entries))))

    def due(self, state):
        return () if state.result else (state.turn % state.seats,)

    def view(self, state, seat):
        return state

    def legal_moves(self, view):
        return range(1, min(3, view.left) + 1)

    def apply(self, state, seat, move):
        if seat not in self.due(state):
            raise NotDue("It is not your turn.")
        if move not in self.legal_moves(state):
            raise Illegal("Take one to three of the matches that are left.")
        result = Result("last_match", (seat,)) if move == state.left else None
        return Heap(state.left - move, state.seats, state.turn + 1, result), (move,)

    def end(self, state):
        return replace(state, result=Result(ENDED)), ()

    def result(self, state):
        return state.result

    def round(self, state):
        return state.turn // state.seats + 1

    def parse(self, text, view):
        if not text.isdecimal():
            raise Malformed("Type how many matches you take.")
        return int(text)

    def spell(self, move, view):
        return str(move)

    def is_secret(self, text):
        return False

    def narrate(self, events, view, style):
        won = [f"Seat {seat + 1} wins." for seat in view.result.winners] if view.result else []
        return [f"{taken} taken." for taken in events] + won

    def hint(self, view, random):
        return self.players["steady"](view, random), "It leaves a multiple of four."

    def setup(self, opening):
        return {"seed": "", "settings": {"heap": opening.left}, "seats": [{}] * opening.seats}

    def reopen(self, setup):
        return self.start(Options(**setup["settings"]), setup["seats"], "")

    def position(self, state):
        return {"left": state.left}

    def standing(self, state, seat):
        return {"won": seat in state.result.winners}


class MatchesArtist:
    def frame(self, scene):
        image = Image.new("RGB", (240, 60), "white")
        for match in range(scene.view.left):
            ImageDraw.Draw(image).line([(10 + match * 10, 10), (10 + match * 10, 50)], "brown", 3)
        return image

    def draw(self, scene):
        self.frame(scene).save(file := io.BytesIO(), "PNG")
        return Picture(file.getvalue(), "heap.png", f"{scene.view.left} matches")


class MatchesLobby(LobbyUI):
    entry_button = "Sit down"
    new_options = (CommandOption("heap", int, "Matches: how many to start with", after="game"),)

    def settings(self, options, seats, computers, deadline):
        return [f"{options.heap} matches"]

    def settings_fields(self, options):
        return []

    def read_settings(self, answers, options):
        return options

    def entry_line(self, entry, player):
        return "ready"

    async def seat_panel(self, ctx, session, screen):
        screen.say("There is nothing to choose.")


class MatchesPosts(PostsUI):
    game, tidies_pictures = KEY, True

    def seat_name(self, view, seat):
        return f"seat {seat + 1}"

    def footer(self, view):
        return f"{view.left} left"

    def wanted_for(self, view):
        return "take some matches."

    def describe(self, view, names):
        return [self.footer(view)]


class MatchesPanel(PanelUI):
    def add_controls(self, session, seat, screen):
        table = session.table
        for move in session.game.legal_moves(session.state) if seat in session.due else ():
            take = MakeMove(table.id, table.players[seat].moves, str(move))
            screen.row(button(f"Take {move}", take))

    def headlines(self, view, events):
        return []

    def suggestions(self, view):
        return [(str(move), str(move)) for move in Matches().legal_moves(view)]

    def tips(self, view):
        return iter(())


def book():
    overview = Topic("🔥", OVERVIEW, "The whole game", ["Whoever takes the last match wins."])
    return Book(KEY, {"How it plays…": [overview]})


UI = GameUI(
    key=KEY,
    emoji="🔥",
    colour=0xB5651D,
    blurb="Take the last match.",
    lobby=MatchesLobby(),
    posts=MatchesPosts(),
    panel=MatchesPanel(),
    results=ResultsUI(),
    book=book,
)
