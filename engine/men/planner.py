from pydantic import TypeAdapter

from engine.men.plan import Plan
from engine.protocol import Advice, Planner


class MenPlanner(Planner):
    plans = TypeAdapter(Plan)
    empty = Plan()

    def read(self, text, view, plan):
        return plan

    def consult(self, plan, view):
        return Advice(plan)

    def played(self, plan, before, move, after):
        return plan

    def draft(self, plan, view, random):
        return plan
