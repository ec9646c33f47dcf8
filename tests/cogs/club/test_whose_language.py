"""What others read follows the table or the server, whoever caused it."""

from gettext import NullTranslations

import pytest

from engine import language
from testkit.moderation import bar, moderator_of


class Marked(NullTranslations):
    def gettext(self, message):
        return f"«{message}»" if message.startswith(("Monster Party", "⛔", "✅")) else message


@pytest.fixture(autouse=True)
def italian(monkeypatch):
    real = language.catalogue
    monkeypatch.setattr(language, "catalogue", lambda it: Marked() if it == "it" else real(it))
    monkeypatch.setattr(language, "LANGUAGES", [*language.LANGUAGES, "it"])


async def test_the_lobby_its_thread_and_the_moderators_channel_speak_the_servers_language(club):
    mods = club.guild.create_text_channel("mods")
    async with club.backstage(), club.bot.servers.edit(club.guild.id) as server:
        server.language, server.log_channel = "it", mods.id

    await club.friend("Ann").slash("new", game="party", thread=True)
    answer = await bar(moderator_of(club), club.friend("Rude"))

    (thread,) = club.channel.threads
    assert thread.name == "«Monster Party»: Ann"
    assert "«Monster Party»" in club.posts(thread)[0].text
    assert club.posts(mods)[0].text.startswith("«⛔")
    assert answer.text.startswith("✅")


async def test_the_deadline_that_a_form_offers_can_be_sent_back_in_any_language(club):
    ann = club.friend("Ann")
    await ann.slash("new", game="men", deadline="1d 12h")
    async with club.backstage(), club.bot.people.edit(ann.id) as person:
        person.language = "it"

    await ann.press("Settings", club.last_post)

    assert "1 day 12 hours" in str(ann.result.modal)
    assert (await ann.submit(deadline="1 day 12 hours")).text.startswith("«✅")
