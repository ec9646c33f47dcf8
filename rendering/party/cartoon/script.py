"""Who is where in each frame of a turn's cartoon. It follows the rolls, and draws nothing.

The guests stand in a row at the back, and whoever acts comes down to the front, beside the Stuff.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import pi, sin, tau

from engine.party.model.events import Raced, Theft, Tried
from engine.party.model.view import Turn, View
from engine.protocol import Seat
from rendering.party.puppets import Pose, arc, gait_of, walk

WIDTH, HEIGHT = 720, 660
FRAMES = 34
BITES = 3
FRONT, BESIDE = Pose(225 + 556j), Pose(540 + 562j)
ON_PLATE = Pose(556 + 530j)
_HAULED = Pose(290 + 556j)
_NIBBLE = 0.5
"""The bite that is missing from a gift."""
_BACK_ROW = 282j
_ENDS = {"eaten": _HAULED, "given": BESIDE, "stolen": BESIDE}
"""Where the Stuff's owner ends up, if not at the `FRONT`."""
_HUDDLE = (BESIDE, *(Pose(x + 422j, 0.6) for x in (655, 560, 420, 350, 280, 490, 210, 140)))
"""Places for a thief, and for the rest of its team behind it."""
_AISLE = 190
_KNOCKS = ((-tau, 150, 1.0), (tau, 210, 1.0), (0.0, 260, 0.45))
"""Ways to be sent flying: the spin, the height, and how flat one is on the way."""


@dataclass(frozen=True)
class Shot:
    """One frame."""

    poses: dict[Seat, Pose]
    stuff: Pose = ON_PLATE
    bites: float = 0
    """With all `BITES` taken, nothing is left."""
    beaten: set[Seat] = field(default_factory=set)
    """Those who have been knocked back so far. They show what it did to them."""
    props: list[tuple[str, Pose]] = field(default_factory=list)
    """Clouds of dust, stars and the like, by their names in `props`."""


Beat = Callable[[Shot, float], Shot]
"""Moves things on from the last beat's end, given how much of this beat has passed."""


def _part(t: float, start: float, end: float) -> float:
    """How much of a stretch of a beat has passed, from 0 to 1."""
    return min(1.0, max(0.0, (t - start) / (end - start)))


def _carried_by(pose: Pose) -> Pose:
    """Where a monster in that pose holds the Stuff."""
    held = pose.moved(165 * pose.scale * (1 if pose.at.real < 400 else -1) + 8j)
    return Pose(held.at, 0.8 * pose.scale, pose.lift / 0.8 + 90, 1, 0.2 * sin(pose.lean))


class Script:
    """The shots of one settled turn."""

    def __init__(self, view: View, turn: Turn) -> None:
        assert turn.settled, "only a finished turn has a cartoon"
        self._turn, self.settled = turn, turn.settled
        self._gaits = [gait_of(monster) for monster in view.monsters]
        self._race = next(iter(turn.each(Raced)), Raced((), (), ()))
        self._speed = {roll.seat: roll.best for roll in self._race.rolls}
        self._failures = [tried for tried in turn.tries if tried.margin <= 0]
        self._first = turn.tries[0].seat if turn.tries else None
        presenter = turn.stuff.presenter
        self.star = presenter if self.settled.owner is None else self.settled.owner
        """Who ends up with the Stuff."""
        self.speakers = [seat for seat in view.order if seat in (self.star, self.settled.winner)]
        """Who is at the front in the end."""
        # The fastest get nearest to the Stuff, and its presenter stands behind it.
        row = sorted(view.order, key=lambda seat: (seat == presenter, self._speed.get(seat, 0)))
        self._home = _back_row(row, self.star, _ENDS.get(self.settled.fate, FRONT))

    def shots(self, count: int = FRAMES) -> list[Shot]:
        """About so many, from the race to the result, with at least one for each beat."""
        beats = list(self._beats())
        total = sum(length for _, length in beats)
        shots = [Shot(dict(self._home))]
        for beat, length in beats:
            start, frames = shots[-1], max(1, round(count * length / total))
            for frame in range(1, frames + 1):
                fresh = replace(start, poses={**start.poses}, beaten={*start.beaten}, props=[])
                shots.append(beat(fresh, frame / frames))
        return shots[1:]

    def _beats(self) -> Iterator[tuple[Beat, float]]:
        """What happens, in order, and how long each part takes beside the others."""
        yield self._run, 2
        if self._race.fighters:
            yield self._scuffle, 1.6
        if self._failures:
            yield self._fail, 2.8
        fate = self.settled.fate
        yield self._eat if fate in ("eaten", "given") else self._grab, 3.2
        if fate == "given":
            yield self._give, 2.4
        if self._turn.thefts:
            yield self._steal, 3.2
        yield self._cheer, 1.2

    def _walk(self, shot: Shot, seat: Seat, to: Pose, share: float) -> None:
        shot.poses[seat] = walk(shot.poses[seat], to, share, self._gaits[seat])

    def _run(self, shot: Shot, t: float) -> Shot:
        for seat in self._turn.wants:
            goal = FRONT if seat == self._first else self._home[seat]
            shot.poses[seat] = goal.moved(-goal.at.real + 30 * goal.scale)
            self._walk(shot, seat, goal, _part(t, 0, 1 - 0.06 * self._speed.get(seat, 0)))
        return replace(shot, stuff=ON_PLATE.bent(stretch=1 + 0.06 * sin(2 * tau * t)))

    def _scuffle(self, shot: Shot, t: float) -> Shot:
        speed, close = self._speed.__getitem__, min(1, 2.5 * arc(t))
        for _, tied in groupby(sorted(self._race.fighters, key=speed), speed):
            seats = list(tied)
            middle = self._home[seats[0]].towards(self._home[seats[-1]], 0.5)
            middle = FRONT if self._first in seats else middle
            for i, seat in enumerate(seats):
                swing = sin(2.5 * tau * t + tau * i / len(seats))
                brawling = middle.moved(90 * middle.scale * swing).bent(40 * abs(swing), 1, swing)
                shot.poses[seat] = shot.poses[seat].towards(brawling, close)
            if t < 1:
                dust = Pose(middle.at + 12j, middle.scale * close, 20, 1 + 0.1 * sin(3 * tau * t))
                shot.props.append(("dust", dust))
        return shot

    def _fail(self, shot: Shot, t: float) -> Shot:
        """Everyone who failed has a go, in the order in which they tried."""
        later = 0.3 / max(1, len(self._failures) - 1) if len(self._failures) > 1 else 0
        for i, tried in enumerate(self._failures):
            share = _part(t, i * later, 1 - (len(self._failures) - 1 - i) * later)
            near = FRONT.moved(110) if i == 0 else Pose(ON_PLATE.at - 110 - 60j + 45 * i, 0.6)
            self._bounce_off(shot, tried.seat, tried, near, share)
        jolt = arc(_part(t, 0.25, 0.7))
        return replace(shot, stuff=ON_PLATE.bent(24 * jolt, 1 + 0.12 * jolt, -0.25 * jolt))

    def _bounce_off(
        self, shot: Shot, seat: Seat, roll: Tried | Theft, near: Pose, t: float
    ) -> None:
        """A lunge that fails. A loser is knocked back, and a tie strains and gives up."""
        home, back = self._home[seat], _part(t, 0.45, 1)
        self._walk(shot, seat, near, _part(t, 0, 0.3))
        if roll.margin == 0:
            tug = sin(2 * tau * _part(t, 0.3, 0.7))
            shot.poses[seat] = shot.poses[seat].bent(0, 1 - 0.15 * abs(tug), -0.25 * abs(tug))
            self._walk(shot, seat, home, _part(t, 0.7, 1))
            return
        if 0.3 <= t < 0.55:
            side = 130 if near.at.real < 400 else -130
            shot.props.append(("bonk", near.moved(side * near.scale + 20j).bent(90)))
            shot.poses[seat] = near.bent(stretch=1.25, lean=-0.2)
        if back > 0:
            spin, height, flat = _KNOCKS[(self._turn.stuff.number + seat) % len(_KNOCKS)]
            flight = near.towards(home, back)
            squash = 1 - (1 - flat) * arc(back)
            shot.poses[seat] = flight.bent(height * arc(back), squash, spin * (back % 1))
            shot.beaten.add(seat)

    def _eat(self, shot: Shot, t: float) -> Shot:
        eater, bites = self.settled.winner, BITES if self.settled.fate == "eaten" else 1
        assert eater is not None
        self._walk(shot, eater, FRONT, _part(t, 0, 0.3))
        chewed = _part(t, 0.3, 1) * bites
        lunge, taken = sin(pi * (chewed % 1)), int(chewed + 0.5)
        reach = (110 + 45 * int(chewed)) * lunge
        shot.poses[eater] = shot.poses[eater].moved(reach).bent(0, 1 + 0.16 * lunge, 0.3 * lunge)
        if taken and t < 1:
            flung = (chewed + 0.5) % 1
            shot.props.append(("crumbs", Pose(ON_PLATE.at + 40j, 0.6 + 0.7 * flung, 60)))
        return replace(shot, bites=taken if bites == BITES else taken * _NIBBLE)

    def _grab(self, shot: Shot, t: float) -> Shot:
        """The winner hauls it away; or its presenter does, if nobody won it."""
        taker = self._turn.stuff.presenter if self.settled.winner is None else self.settled.winner
        self._walk(shot, taker, FRONT.moved(130), _part(t, 0, 0.35))
        heave = _part(t, 0.35, 0.6)
        shot.poses[taker] = shot.poses[taker].bent(stretch=1 - 0.25 * arc(heave))
        self._walk(shot, taker, FRONT, _part(t, 0.6, 1))
        held = ON_PLATE.towards(_carried_by(shot.poses[taker]), heave)
        return replace(shot, stuff=held.bent(70 * arc(heave)))

    def _give(self, shot: Shot, t: float) -> Shot:
        giver, passed = self.settled.winner, _part(t, 0.4, 1)
        assert giver is not None
        self._walk(shot, self.star, BESIDE, _part(t, 0, 0.5))
        shot.poses[giver] = FRONT.towards(Pose(140 + 548j, 0.7), passed).bent(lean=0.3 * arc(t))
        gift = ON_PLATE.towards(_carried_by(FRONT), _part(t, 0, 0.3))
        gift = gift.towards(_carried_by(BESIDE), passed).bent(150 * arc(passed))
        return replace(shot, stuff=gift)

    def _steal(self, shot: Shot, t: float) -> Shot:
        """The last try at stealing it is played out, and any before it bounce off at the back."""
        *earlier, theft = self._turn.thefts
        holder = theft.against.seat
        for i, failed in enumerate(earlier):
            near = Pose(420 + 470j + 40 * i, 0.6)
            self._bounce_off(shot, failed.thieves[0], failed, near, _part(t, 0, 0.6))
        t = _part(t, 0.25, 1) if earlier else t
        for i, (seat, place) in enumerate(zip(theft.thieves, _HUDDLE, strict=False)):
            if theft.margin > 0:
                self._walk(shot, seat, place.moved(-70), _part(t, 0, 0.4))
                # Most of a large team runs back, or the speech bubbles would cover it.
                self._walk(shot, seat, place if i < 3 else self._home[seat], _part(t, 0.55, 1))
            else:
                self._bounce_off(shot, seat, theft, place, t)
        if theft.margin <= 0:
            shot.poses[holder] = FRONT.bent(60 * arc(_part(t, 0.15, 0.6)))
            return replace(shot, stuff=_carried_by(shot.poses[holder]))
        snatch = _part(t, 0.4, 0.9)
        robbed = FRONT.towards(Pose(140 + 548j, 0.7), snatch)
        shot.poses[holder] = robbed.bent(70 * arc(snatch), 1, -tau * (snatch % 1))
        loot = _carried_by(FRONT).towards(_carried_by(BESIDE), snatch)
        return replace(shot, stuff=loot.bent(110 * arc(snatch), 1, tau * (snatch % 1)))

    def _cheer(self, shot: Shot, t: float) -> Shot:
        star, hop = shot.poses[self.star], arc(t)
        shot.poses[self.star] = star.bent(45 * hop, 1 + 0.1 * hop)
        if self.settled.fate == "eaten":
            full = star.towards(_HAULED.bent(stretch=0.93)._replace(scale=1.08), t)
            shot.poses[self.star] = full.bent(45 * hop)
            shot.props.append(("crumbs", Pose(ON_PLATE.at + 16j, 0.4, 0, 0.5)))
            shot.props.append(("thought", Pose(592 + 500j, t)))
        elif self.settled.fate == "given":
            shot.props.append(("hearts", Pose(250 + 330j, t)))
        return replace(shot, stuff=shot.stuff.bent(56 * hop))


def _back_row(row: Sequence[Seat], star: Seat, end: Pose) -> dict[Seat, Pose]:
    """The star has an aisle behind where it will end, so that its bubble hides nobody."""
    rest = [seat for seat in row if seat != star]
    left, right = end.at.real - _AISLE / 2, end.at.real + _AISLE / 2
    on_left = round(len(rest) * left / (WIDTH - _AISLE))
    places = {star: end.at.real + 0j}
    stagger = 30j if len(row) > 5 else 0
    for seats, start, stop in ((rest[:on_left], 10, left), (rest[on_left:], right, WIDTH - 10)):
        for i, seat in enumerate(seats):
            places[seat] = start + (stop - start) * (i + 0.5) / len(seats) + stagger * (i % 2 - 0.5)
    scale = max(0.36, 0.6 - 0.03 * len(row))
    return {seat: Pose(places[seat] + _BACK_ROW, scale) for seat in row}
