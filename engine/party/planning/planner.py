"""Plans as the bot uses them: typed in, consulted, used up and drafted."""

import re
from dataclasses import replace
from random import Random

from pydantic import TypeAdapter

from engine.errors import Malformed, Refused
from engine.language import N_noun, _
from engine.party import checks
from engine.party.model.moves import Declare, Move, Present
from engine.party.model.view import View
from engine.party.planning.plan import Plan, StealPolicy, completed, planned_move
from engine.party.players import styles
from engine.party.rules.choices import has_stuff_to_bring
from engine.party.text import notation
from engine.protocol import Advice, Planner
from engine.words import fold, pick

VERBS = (*notation.VERBS, "share", "ask", "clear")
POLICIES: tuple[StealPolicy, ...] = ("always", "likely", "never", "ask")
TOPICS = {
    "stuff": "stuff",
    "eat": "declare",
    "grab": "declare",
    "keep": "eaten",
    "give": "eaten",
    "steal": "steal",
    "team": "team",
    "continue": "withdraw",
    "withdraw": "withdraw",
    "effect": "effect",
}


class PartyPlanner(Planner[View, Move, Plan]):
    plans = TypeAdapter(Plan)
    empty = Plan()

    def read(self, text: str, view: View, plan: Plan) -> Plan:
        """The plan after some instructions, each of which changes only its own part."""
        notation.check_length(text)
        parts = re.findall(rf"(?:{notation.QUOTED}|[^;])+", text, re.DOTALL)
        for instruction in [part for part in parts if part.strip()] or [""]:
            plan = _amend(plan, *notation.split_verb(instruction, VERBS), view)
            checks.effect(plan.effect)
        return plan

    def consult(self, plan: Plan, view: View) -> Advice[Plan, Move]:
        return Advice(plan, planned_move(plan, view))

    def played(self, plan: Plan, before: View, move: Move, after: View) -> Plan:
        if isinstance(move, Declare):
            return replace(plan, declare="ask")
        if isinstance(move, Present) and plan.stuff and plan.stuff.scene == move.scene:
            return plan.with_stuff(None)
        return plan

    def draft(self, plan: Plan, view: View, random: Random) -> Plan:
        stuff = plan.stuff
        if stuff is None and has_stuff_to_bring(view):
            stuff = styles.steady_stuff(view, random)
        habits = styles.habits(view).with_stuff(stuff, plan.other_picture)
        return replace(habits, declare=plan.declare, effect=plan.effect)

    def complete(self, text: str, view: View, plan: Plan) -> str:
        if not plan.effect or view.seat not in view.due:
            return text
        try:
            move = notation.parse(text, view)
        except Refused:
            return text
        whole = completed(plan, move, view)
        return text if whole == move else notation.spell(whole)


def _amend(plan: Plan, verb: str, rest: str, view: View) -> Plan:
    if verb in TOPICS and fold(rest) in ("ask", "ask me"):
        verb, rest = "ask", verb
    match verb:
        case "ask":
            topic = pick(re.sub(r"^(me )?(about |to )?", "", fold(rest)), TOPICS, N_noun("choice"))
            return replace(plan, **{topic: getattr(Plan(), topic)})
        case "stuff":
            stuff = notation.read_stuff(rest, view)
            checks.stuff(stuff, view)
            return plan.with_stuff(stuff)
        case "give":
            friend = notation.read_friend(rest, view)
            checks.friend(friend, view)
            return replace(plan, eaten=friend)
        case "steal":
            return replace(plan, steal=_policy(rest))
        case "team":
            return replace(plan, team=_policy(rest))
        case "effect":
            return replace(plan, effect=notation.unquote(rest))
        case "continue":
            return replace(plan, withdraw="never", effect=notation.read_effect(rest) or plan.effect)
        case "withdraw":
            return _withdrawing(plan, rest)
    notation.check_alone(verb, rest)
    match verb:
        case "eat" | "grab":
            return replace(plan, declare=verb)
        case "keep" | "share":
            return replace(plan, eaten=verb)
        case "pass":
            return replace(plan, steal="never", team="never")
    return Plan()


def _policy(text: str) -> StealPolicy:
    word = re.sub(r"^(it|up|if)\b ?(if )?", "", fold(text))
    return pick(word, {it: it for it in POLICIES}, N_noun("answer")) if word else "always"


def _withdrawing(plan: Plan, text: str) -> Plan:
    if fold(text) == "never":
        return replace(plan, withdraw="never")
    when = re.match(r"(?i)(?:after\s+)?([1-9])(?:\s+(?:failed\s+)?(?:try|tries))?(?:\s+|$)", text)
    if not when and re.match(r"(?i)after\b|-?[0-9]", text):
        raise Malformed(_("Say after how many failed tries, from 1 to 9, like: withdraw after 2"))
    effect = notation.read_effect(text[when.end() :] if when else text) or plan.effect
    return replace(plan, withdraw=int(when[1]) if when else 1, effect=effect)
