"""/settings: a person's time zone, quiet hours, DMs and tips."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot import wall_clock
from bot.people.phrases.hours import read_quiet_hours
from bot.people.phrases.zones import Place, local_time, read_zone, spell_zone, suggest_zones
from bot.people.preferences import Preferences, QuietHours
from bot.posting.screen import Screen
from cogs.framework import languages, text
from cogs.framework.cog import Cog, command, completes, handles
from cogs.framework.context import InteractionContext, refusal
from cogs.framework.forms import form, text_field
from cogs.framework.widgets import PRIMARY, Menu, button, menu, option, switch
from cogs.personal.controls import (
    ChooseHours,
    ChooseLanguage,
    ChooseZone,
    EditHours,
    SetHours,
    Toggle,
)
from engine.errors import Refused
from engine.language import N_, _
from engine.words import listed, with_aside

_AUTO = N_("The same language as my Discord")
NAMES = {"zone": N_("time zone"), "quiet": N_("quiet hours"), "dms": N_("DMs"), "tips": N_("tips")}
SWITCHES: dict[Literal["dms", "tips"], str] = {"dms": N_("Pings by DM too"), "tips": N_("Tips")}


@dataclass
class _Request:
    """What came of reading the typed settings. A mistake in one loses none of the others."""

    changes: dict[str, object] = field(default_factory=dict)
    mistakes: list[str] = field(default_factory=list)
    place: Place | None = None
    """What the typed zone was taken for."""
    places: Sequence[Place] = ()
    """What else it can mean."""
    spans: Sequence[QuietHours] = ()
    """What the typed quiet hours can mean, if that is not clear."""

    async def read_zone(self, typed: str) -> None:
        self.place, self.places = await read_zone(typed, wall_clock.now())
        if self.place or not self.places:
            self.changes["zone"] = self.place and self.place.zone

    async def read_hours(self, typed: str) -> None:
        spans = read_quiet_hours(typed)
        if len(spans) > 1:
            self.spans = spans
        else:
            self.changes["quiet"] = spans[0] if spans else None

    @property
    def is_settled(self) -> bool:
        return not (self.mistakes or self.spans or (self.places and not self.place))


class PersonalSettings(Cog):
    @command(
        "settings",
        N_("Your time zone, quiet hours, DMs and tips"),
        in_dms=True,
        timezone=N_("Your city, country or time zone, such as Milan, EST or UTC+2; or “none”"),
        quiet_hours=N_("When not to ping you, at most 12 hours: 22-8, 10pm-8am, or “none”"),
        dms=N_("Also send your pings as direct messages"),
        tips=N_("Show one-line tips when something new first matters"),
        language=N_("The language of what only you see"),
        choices=lambda: {"language": {languages.AUTO: _AUTO, **languages.NAMES}},
    )
    async def settings(
        self,
        ctx: InteractionContext,
        timezone: str | None = None,
        quiet_hours: str | None = None,
        dms: bool | None = None,
        tips: bool | None = None,
        language: str | None = None,
    ) -> None:
        if language:
            await self._set_language(ctx, language)
        await self._set(ctx, timezone, quiet_hours, dms=dms, tips=tips)

    @completes("settings", "timezone")
    async def zones(self, ctx: InteractionContext, typed: str) -> text.Choices:
        now = wall_clock.now()
        places = await suggest_zones(typed, now)
        return text.choices(((place.label(now), spell_zone(place.zone)) for place in places), "")

    @handles(Toggle)
    async def toggle(self, ctx: InteractionContext, control: Toggle) -> None:
        await self._set(ctx, None, None, **{control.setting: control.to == "on"})

    @handles(EditHours)
    async def hours(self, ctx: InteractionContext) -> None:
        person = await self.bot.people.get(ctx.user)
        now = spell_zone(person.zone or "")
        zone = text_field("zone", _("Time zone"), now, example=_("Milan, Canada, EST or UTC+2"))
        hint = _("At most 12 hours, such as 22-8 or 10pm-8am; or “none”.")
        quiet = text_field("quiet", _("Quiet hours"), str(person.quiet or ""), hint=hint)
        await ctx.ask(form(_("When may I ping you?"), SetHours(), zone, quiet))

    @handles(SetHours)
    async def set_hours(self, ctx: InteractionContext) -> None:
        zone, quiet = (ctx.answers.text(name) or "none" for name in ("zone", "quiet"))
        await self._set(ctx, zone, quiet)

    @handles(ChooseZone)
    async def choose_zone(self, ctx: InteractionContext, control: ChooseZone) -> None:
        await self._set(ctx, ctx.value, control.hours)

    @handles(ChooseHours)
    async def choose_hours(self, ctx: InteractionContext, control: ChooseHours) -> None:
        await self._set(ctx, None, control.hours)

    @handles(ChooseLanguage)
    async def choose_language(self, ctx: InteractionContext) -> None:
        await self._set_language(ctx, ctx.value)
        await self._set(ctx, None, None)

    async def _set_language(self, ctx: InteractionContext, code: str) -> None:
        async with self.bot.people.edit(ctx.user) as person:
            person.language = languages.chosen(code)
        await ctx.adopt_language()

    async def _set(
        self, ctx: InteractionContext, zone: str | None, quiet: str | None, **switches: bool | None
    ) -> None:
        request = _Request()
        for typed, read in ((zone, request.read_zone), (quiet, request.read_hours)):
            try:
                if typed:
                    await read(typed)
            except Refused as error:
                request.mistakes.append(refusal(error))
        request.changes |= {name: on for name, on in switches.items() if on is not None}
        saved = []
        if request.changes:
            async with self.bot.people.edit(ctx.user) as person:
                for name, value in request.changes.items():
                    if getattr(person, name) != value:
                        saved.append(_(NAMES[name]))
                    setattr(person, name, value)
            await ctx.adopt_language()  # For their DMs.
            await self.bot.tables.review_for(ctx.user)
        screen = Screen().say(*request.mistakes)
        if not request.is_settled:
            news = N_("✅ Saved: {settings}.") if saved else N_("Nothing has changed.")
            screen.say(_(news, settings=listed(saved)))
        _add_question(screen, request)
        await ctx.show(_add_settings(screen, await self.bot.people.get(ctx.user), request))


def _add_question(screen: Screen, request: _Request) -> None:
    """Asks one thing at a time. The zone's menu carries the other question along."""
    if request.places and not request.place:
        zones = _zone_menu(_("Choose one…"), request)
        screen.say(_("**Which time zone is yours?**")).row(zones).rule()
    elif request.spans:
        spans = (button(str(span), ChooseHours(_figures(span)), PRIMARY) for span in request.spans)
        screen.say(_("**Which hours do you mean?**")).row(*spans).rule()


def _figures(span: QuietHours) -> str:
    return str(span).replace(":", "").replace("–", "-")


def _zone_menu(prompt: str, request: _Request) -> Menu | None:
    now = wall_clock.now()
    options = []
    for place in request.places:
        name, time = spell_zone(place.zone), _("{time} now", time=local_time(place.zone, now))
        options.append(option(place.name, name, f"{time} · {name}"))
    hours = None
    if request.spans:  # On the 12-hour clock they are as unclear as they were typed.
        hours = "-".join(f"{m // 60 % 12 or 12}.{m % 60:02}" for m in request.spans[0])
    return menu(prompt, ChooseZone(hours), options)


def _add_settings(screen: Screen, person: Preferences, request: _Request) -> Screen:
    zone = _("**Time zone** not set")
    if person.zone:
        zone = name = spell_zone(person.zone)
        if request.place and not name.replace("_", " ").endswith(request.place.name):
            zone = with_aside(request.place.name, name)
        time = local_time(person.zone, wall_clock.now())
        zone = _("**Time zone** {zone}, where it is {time}", zone=text.plain(zone), time=time)
        if person.zone.startswith("Etc/GMT"):
            zone += "\n" + text.small(_("It stays the same all year. A city follows summer time."))
    about = _("Pings wait until they end, and you never run out of time during them.")
    if person.quiet and not person.zone:
        about = _("⚠️ They only apply once you set your time zone.")
    quiet = N_("**Quiet hours** {hours}") if person.quiet else N_("**Quiet hours** none")
    hours = "\n".join([zone, _(quiet, hours=person.quiet), text.small(about)])
    screen.say(f"### {_('Your settings')}").beside(hours, button(_("Change"), EditHours()))
    if request.place:
        screen.row(_zone_menu(_("Not your time zone?"), request))
    for name, label in SWITCHES.items():
        on = getattr(person, name)
        screen.beside(*switch(_(label), Toggle(name, "off" if on else "on"), on=on))
    return screen.row(languages.language_menu(ChooseLanguage(), person.language, _(_AUTO)))
