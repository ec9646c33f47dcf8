"""Erases things as people do, and keeps track of what must then be gone for good."""

import discord
from simcord import ChannelHandle

from testkit.club import Club, Friend, Shown
from testkit.random_play import marks
from testkit.random_play.marks import Origin
from testkit.random_play.witness import Witness, controls_on
from testkit.seeding import Patch

FORGET, WORDS, PICTURE = "Delete my data", "Take them down", "Take it down"
NAMES = ("Annabelle", "@everyone `*", "[b](https://a.test)", "👾" * 20, "onlooker", "Mordecai")


class Eraser(Witness):
    """Whoever is forgotten never comes back. A newcomer takes their place in `people`."""

    def __init__(self, club: Club, seed: int, patch: Patch) -> None:
        super().__init__(club, seed, patch)
        rights = discord.Permissions(manage_guild=True)
        self._staff = club.guild.create_role("Mods", permissions=rights)
        self.people = [self._newcomer(name) for name in NAMES]
        self._at_stake: dict[str, tuple[str, set[str]]] = {}
        """What each button that confirms a take-down was shown with."""
        self._ever_barred: set[str] = set()

    @property
    def moderator(self) -> Friend:
        return self.people[-1]

    async def forget(self, friend: Friend, channel: ChannelHandle) -> None:
        await self.press(friend, await self.slash(friend, channel, "forget-me"), FORGET)
        if friend in self.people:
            self._find("someone could not be forgotten", friend.panel)

    async def take_down(self, friend: Friend, channel: ChannelHandle, what: str) -> None:
        """Takes down some `words` or a `picture`, if any is on offer."""
        if not (listed := await self.slash(friend, channel, f"table remove-{what}")):
            return
        marked = [option for option in listed.options if marks.in_text(option["label"])]
        # One of each kind, or the many words of monsters would crowd out the rare effects.
        shuffled = self.random.sample(marked, len(marked))
        one_each = {option.get("description", "").split(" · ")[0]: option for option in shuffled}
        for menu in (control for control in controls_on(listed) if "options" in control):
            chosen = self.random.choice([*one_each.values()] or listed.options)["value"]
            asked = await self._click(friend, listed, menu["custom_id"], chosen)
            await self.press(friend, asked, WORDS if what == "words" else PICTURE)

    async def erase_player(self, friend: Friend, channel: ChannelHandle, table: int) -> None:
        """Has the moderator erase someone from the channel's latest game."""
        options = {"player": friend.actor, "erase": True}
        asked = await self.slash(self.moderator, channel, "table remove-player", **options)
        await self.press(self.moderator, asked, "Erase them")
        answer = asked and self.moderator.panel
        if answer and answer.text.startswith("✅"):
            theirs = [m for m, at in self.marks.origins.items() if at == Origin(friend.id, table)]
            await self.note_erased("erasing a player", theirs)

    def _newcomer(self, name: str) -> Friend:
        roles = [self._staff] * (name == NAMES[-1])
        mark = self.marks.word(Origin(0, None))
        friend = self.club.friend(f"{name} {mark}", roles=roles)
        self.marks.origins |= dict.fromkeys((mark, str(friend.id)), Origin(friend.id, None))
        return friend

    async def press(self, friend: Friend, shown: Shown | None, label: str) -> None:
        for control in controls_on(shown):
            if shown and control.get("label") == label:
                await self._click(friend, shown, control["custom_id"])

    def _read(self, friend: Friend, shown: Shown | None) -> None:
        super()._read(friend, shown)
        for control in controls_on(shown):
            if shown and control.get("label") == PICTURE:
                drawings = self._search.in_files_of(shown)
                self._at_stake[control["custom_id"]] = "taking down a picture", drawings
            elif shown and control.get("label") == WORDS:
                quoted = " ".join(line for line in shown.text.splitlines() if line.startswith(">"))
                self._at_stake[control["custom_id"]] = "taking down words", marks.in_text(quoted)

    async def _click(
        self, friend: Friend, shown: Shown, custom_id: str, *values: str
    ) -> Shown | None:
        """However a button came to be pressed, what it erased is noted."""
        answer = await super()._click(friend, shown, custom_id, *values)
        if custom_id.startswith("mt:bar:"):
            self._ever_barred |= marks.in_text(custom_id)
        if answer and answer.text.startswith("✅ I have forgotten you"):
            place = self.people.index(friend)
            self.people[place] = self._newcomer(NAMES[place])
            # A bar outlasts being forgotten.
            await self.note_erased("/forget-me", set(self.marks.of(friend.id)) - self._ever_barred)
            return None
        if answer and answer.text.startswith("✅") and custom_id in self._at_stake:
            how, taken = self._at_stake[custom_id]
            await self.note_erased(how, [mark for mark in taken if self._reaches(friend, mark)])
        return answer

    def _reaches(self, friend: Friend, mark: str) -> bool:
        """Whether a take-down by this person leaves the mark nowhere.

        A host reaches only their own game, and a monster is in its gallery too.
        """
        origin = self.marks.origins.get(mark)
        return bool(
            origin and (origin.table or origin.owner == friend.id or friend is self.moderator)
        )
