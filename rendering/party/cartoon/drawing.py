"""Paints a finished turn: its cartoon, or as a still the cartoon's result."""

from dataclasses import replace
from functools import cached_property

from PIL import Image, ImageDraw, ImageOps

from engine.party.model.events import Theft, Tried
from engine.party.model.view import Turn, View
from engine.protocol import Seat
from rendering.common.areas import Area, Size
from rendering.common.encoding import animation
from rendering.common.painting import premultiplied, stamp
from rendering.party import scenery
from rendering.party.bubbles import bubble_for, draw_bubble, headroom
from rendering.party.canvas import Canvas
from rendering.party.captions import drawn_names, headline, parting_cry, scene_of
from rendering.party.cartoon.script import BITES, HEIGHT, ON_PLATE, WIDTH, Script, Shot
from rendering.party.dice import die
from rendering.party.guests import dressed, laden
from rendering.party.palette import GOLD, INK, NIGHT, WHITE, mix
from rendering.party.props import prop
from rendering.party.puppets import Pose, Puppet
from rendering.party.stickers import ACTOR, MORSEL, Pictures, stuff_sticker
from rendering.picture import Picture

FRAME_MS, RESULT_MS = 85, 1000
_STAGE = Area(0, 84, WIDTH, HEIGHT - 84)
_HORIZON = 236
_REMEMBERED = (170, 170)


class Cartoon:
    """One finished turn. `zoom` enlarges its `stage`, for print."""

    def __init__(self, view: View, turn: Turn, pictures: Pictures, zoom: float = 1) -> None:
        self._view, self._turn, self._pictures, self._zoom = view, turn, pictures, zoom
        self._script = Script(view, turn)
        self._setting = scenery.setting_of(turn.stuff.number)
        self._mirrored = (turn.stuff.number - 1) // len(scenery.SETTINGS) % 2 == 1
        self._puppets: dict[object, Puppet] = {}

    def still(self) -> Image.Image:
        """The result, under the scene and above the headline."""
        return self._frame(self._script.shots(0)[-1], final=True)

    def film(self, alt: str) -> Picture:
        """The result comes first, for people with autoplay off, and the loop ends on it."""
        *action, result = self._script.shots()
        shots = [result, *action]
        durations = [RESULT_MS, *[FRAME_MS] * len(action)]
        return animation(lambda i: self._frame(shots[i], final=i == 0), durations, "turn", alt)

    def stage(self) -> Image.Image:
        """The result with no captions, for a page that has words of its own."""
        return self._stage(self._script.shots(0)[-1], final=True)

    def _frame(self, shot: Shot, *, final: bool) -> Image.Image:
        frame = self._captions.copy()
        frame.paste(self._stage(shot, final=final), _STAGE)
        return frame

    def _stage(self, shot: Shot, *, final: bool) -> Image.Image:
        stage = self._scenery.copy()
        cast = [(self._monster(seat, shot), pose) for seat, pose in shot.poses.items()]
        cast += [(self._stuff(shot.bites), shot.stuff)] if shot.bites < BITES else []
        pen, shade = ImageDraw.Draw(stage), mix(self._setting.ground, INK, 0.16)
        for puppet, pose in cast:
            at, half = self._placed(pose).at - 8j, 0.36 * puppet.width * pose.scale
            pen.ellipse(
                (at.real - half, at.imag - half / 7, at.real + half, at.imag + half / 7), shade
            )
        cast.append((self._prop("plate"), Pose(ON_PLATE.at - 1j, 1, -22)))
        for seat in shot.beaten:
            pose = shot.poses[seat]
            above = pose.lift + self._monster(seat, shot).height / self._zoom - 14
            cast.append((self._prop("dizzy"), Pose(pose.at + 1j, pose.scale, above)))
        cast.sort(key=lambda entry: entry[1].at.imag)
        for puppet, pose in (*cast, *((self._prop(name), pose) for name, pose in shot.props)):
            puppet.draw(stage, self._placed(pose))
        if final:
            self._say(Canvas(stage), shot)
        return stage

    def _placed(self, pose: Pose) -> Pose:
        """A pose of the script's, in the pixels of the stage."""
        at, lean = pose.at - _STAGE.top * 1j, pose.lean
        if self._mirrored:
            at, lean = WIDTH - at.conjugate(), -lean
        return pose._replace(at=at * self._zoom, lift=pose.lift * self._zoom, lean=lean)

    def _monster(self, seat: Seat, shot: Shot) -> Puppet:
        """As it came to this turn; or, once it is beaten, with what this turn did to it."""
        guest, number = self._view.guests[seat], self._turn.stuff.number
        effects = tuple(e for e in guest.effects if e.number < number + (seat in shot.beaten))
        if (key := (seat, effects)) not in self._puppets:
            carried = [stuff for stuff in guest.carried if stuff.number != number]
            sticker = dressed(replace(guest, effects=effects), self._pictures, self._room(ACTOR))
            self._puppets[key] = Puppet(laden(sticker, carried, self._pictures, ACTOR[0]))
        return self._puppets[key]

    def _stuff(self, bites: float) -> Puppet:
        if bites not in self._puppets:
            self._puppets[bites] = Puppet(_bitten(self._morsel, bites, from_right=self._mirrored))
        return self._puppets[bites]

    def _prop(self, name: str) -> Puppet:
        if name not in self._puppets:
            image = prop(name, self._zoom)
            image = ImageOps.mirror(image) if self._mirrored else image.copy()
            if name == "thought":  # Of what was eaten, so that the result alone shows it.
                eaten = ImageOps.contain(
                    self._morsel, self._room(_REMEMBERED), Image.Resampling.HAMMING
                )
                stamp(image, eaten, (image.width / 2, image.height / 2))
            self._puppets[name] = Puppet(image)
        return self._puppets[name]

    def _room(self, room: Size) -> Size:
        return round(room[0] * self._zoom), round(room[1] * self._zoom)

    def _say(self, canvas: Canvas, shot: Shot) -> None:
        """Speech bubbles for those at the front."""
        stage = Area(8, 4, canvas.image.width - 8, canvas.image.height)
        for seat in self._script.speakers:
            cry = parting_cry(self._view, self._turn, self._script.settled, seat)
            bubble, pose = bubble_for(cry, 330, self._zoom), self._placed(shot.poses[seat])
            top = pose.at.imag - self._monster(seat, shot).height * pose.scale * pose.stretch
            head = round(pose.at.real), max(round(top), stage.top + headroom(bubble))
            draw_bubble(canvas, stage, head, bubble, GOLD if seat == self._script.star else WHITE)

    @cached_property
    def _morsel(self) -> Image.Image:
        return stuff_sticker(self._turn.stuff, self._pictures, self._room(MORSEL))

    @cached_property
    def _scenery(self) -> Image.Image:
        size = self._room(_STAGE.size)
        return scenery.landscape(self._setting, size, round((_HORIZON - _STAGE.top) * self._zoom))

    @cached_property
    def _captions(self) -> Image.Image:
        """The scene above the stage; below it, the roll that decided the turn and the headline."""
        canvas = Canvas(Image.new("RGB", (WIDTH, HEIGHT), NIGHT))
        top = Area(16, 4, WIDTH - 16, _STAGE.top - 4)
        foot = Area(14, _STAGE.bottom + 4, WIDTH - 14, HEIGHT - 4)
        canvas.write(top, scene_of(self._turn.stuff), 38, WHITE, lines=3, smallest=22)
        # The last roll that won the Stuff, or else the last try at it.
        rolls: list[Tried | Theft] = [
            *self._turn.tries,
            *(it for it in self._turn.thefts if it.margin > 0),
        ]
        for roll in rolls[-1:]:
            dice, foot = foot.split_across(172)
            ours, sign, theirs = dice.moved(-6, 0).columns(3, 48)
            canvas.stick(die(roll.against.best + roll.margin, 56, False), ours)
            canvas.write(sign, "=><"[(roll.margin > 0) - (roll.margin < 0)], 38, WHITE)
            canvas.stick(die(roll.against.best, 56, True), theirs)
        words = headline(self._view, drawn_names(self._view))
        canvas.write(foot, words, 38, GOLD, lines=2, smallest=22, ours=True)
        return canvas.image


def _bitten(sticker: Image.Image, bites: float, *, from_right: bool) -> Image.Image:
    """With scalloped mouthfuls gone from one side."""
    sticker = premultiplied(sticker).copy()
    pen, (width, height) = ImageDraw.Draw(sticker), sticker.size
    for tooth in range(5 * bool(bites)):
        radius = 0.14 * max(width, height)
        depth = width * (bites / BITES + 0.06 - 0.05 * (tooth - 2) ** 2) - radius
        edge, y = width * from_right, height * (0.1 + 0.2 * tooth)
        x = width - depth if from_right else depth
        pen.circle((x, y), radius, 0)
        pen.line(((edge, y), (x, y)), 0, round(2 * radius) * (depth > 0))
    return sticker
