"""Counts the steps that `re` takes, so that a slow pattern is found without a clock.

`re` has no counter, so its backtracking is replayed here over its own parse of the pattern. Each
unbounded repeat is fed more and more of what it matches, and the steps must grow no faster.
"""

import re
import string
from functools import cache
from random import Random
from re import _compiler, _parser

ROUNDS, TRIES = 12, 8
WORST_GROWTH = 2.7
"""Twice the text is twice the steps for a linear pattern, and nearly four times for a quadratic."""
REPEATS = (_parser.MAX_REPEAT, _parser.MIN_REPEAT, _parser.POSSESSIVE_REPEAT)


class Replay:
    def __init__(self, pattern, method):
        self._tree = _parser.parse(pattern.pattern, pattern.flags)
        self._method, self._random = method, Random(0)
        self._letters = sorted({*" \n,.*_1aéx一カかก", *re.findall(r"[^\w\\]", pattern.pattern)})
        self._atoms = {}
        self._matching = cache(self._matching)

    def slow_input(self):
        """A text on which the steps grow faster than its length, if one is found."""
        for _ in range(TRIES):
            for before, unit in self._pumps(self._tree, ""):
                for start, again in ((before, unit), ("", before + unit), ("x", before + unit)):
                    for end in ("", "\0", "é"):
                        short, long = (start + again * n + end for n in (ROUNDS, 2 * ROUNDS))
                        if self.steps(long) > WORST_GROWTH * (self.steps(short) + len(short)):
                            return long
        return None

    def steps(self, text):
        self._text, self._steps, start = text, 0, 0
        while start <= len(text):
            ends = self._ends(list(self._tree), start)
            end = next((e for e in ends if self._method != "fullmatch" or e == len(text)), None)
            if self._method in ("match", "fullmatch") or (end and self._method == "search"):
                break
            start = max(start + 1, end or 0)
        return self._steps

    def _atom(self, node):
        """`re` itself, for a part that never backtracks."""
        if id(node) not in self._atoms:
            alone = _parser.SubPattern(self._tree.state, [node])
            self._atoms[id(node)] = _compiler.compile(alone)
        return self._atoms[id(node)]

    def _ends(self, nodes, at):
        """Where the nodes can end, in the order that `re` tries them."""
        if not nodes:
            yield at
            return
        for end in self._node_ends(nodes[0], at):
            yield from self._ends(nodes[1:], end)

    def _node_ends(self, node, at):
        kind, value = node
        self._steps += 1
        if self._steps > 10**5:  # Exponential, so give up.
            return
        if kind is _parser.SUBPATTERN:
            yield from self._ends(list(value[-1]), at)
        elif kind is _parser.BRANCH:
            for branch in value[1]:
                yield from self._ends(list(branch), at)
        elif kind in REPEATS:
            for end in self._repeat_ends(kind, *value, at):
                yield end
                if kind is _parser.POSSESSIVE_REPEAT:
                    break
        elif kind in (_parser.ASSERT, _parser.ASSERT_NOT) and value[0] > 0:
            if (next(self._ends(list(value[1]), at), None) is None) == (kind is _parser.ASSERT_NOT):
                yield at
        elif kind is not _parser.GROUPREF and (found := self._atom(node).match(self._text, at)):
            yield found.end()

    def _repeat_ends(self, kind, least, most, body, at):
        if least <= 0 and kind is _parser.MIN_REPEAT:
            yield at
        for end in self._ends(list(body), at) if most else ():
            if end > at:
                yield from self._repeat_ends(kind, least - 1, most - 1, body, end)
        if least <= 0 and kind is not _parser.MIN_REPEAT:
            yield at

    def _pumps(self, nodes, before):
        """For each unbounded repeat, a text that leads to it and one that it repeats."""
        for node in nodes:
            kind, value = node
            if kind in REPEATS and value[1] == _parser.MAXREPEAT:
                yield before, self._example(value[2])
                yield before, ""
            for inner in _parts(node):
                yield from self._pumps(inner, before)
            before += self._example([node])

    def _example(self, nodes):
        text = ""
        for node in nodes:
            kind, value = node
            if kind is _parser.LITERAL:
                text += chr(value)
            elif kind in (_parser.IN, _parser.ANY, _parser.NOT_LITERAL):
                text += self._random.choice(self._matching(self._atom(node)))
            elif parts := _parts(node):
                times = value[0] or self._random.randrange(2) if kind in REPEATS else 1
                text += self._example(self._random.choice(parts)) * times
        return text

    def _matching(self, atom):
        found = [*filter(atom.match, self._letters)] or [*filter(atom.match, string.printable)]
        return found or [""]


def _parts(node):
    kind, value = node
    if kind is _parser.BRANCH:
        return value[1]
    return [value[-1]] if kind is _parser.SUBPATTERN or kind in REPEATS else []
