import re

import pytest
from discord import app_commands

from bot.tables.model import Status
from cogs.games import GAME_UIS
from cogs.help import table_rules
from cogs.help.controls import ShowRules
from cogs.lobby.controls import Practise
from engine.games import GAMES
from testkit.club import BUTTON
from testkit.games.men import accept

PHONE_SCREEN = 900
"""Characters that a phone shows with at most a little scrolling."""


def controls(shown):
    return [button["custom_id"] for button in shown.parts(BUTTON)]


@pytest.mark.parametrize("game", GAMES)
async def test_help_starts_a_practice_game_in_one_tap(club, game):
    newcomer = club.friend("newcomer")
    practise = str(Practise(game))
    assert practise in controls(await newcomer.slash("help"))
    await newcomer.send_control(practise)
    table = (await club.session()).table
    assert (table.game, table.status, table.users) == (game, Status.PLAYING, [newcomer.id])


@pytest.mark.parametrize(
    ("label", "rival"), [("Easy rivals", "gentle"), ("Hard rivals", "ruthless")]
)
async def test_practice_has_easier_and_harder_rivals(club, label, rival):
    newcomer = club.friend("newcomer")
    await newcomer.slash("help")
    await newcomer.press(label)
    players = (await club.session()).table.players
    assert [player.computer for player in players if player.user is None] == [rival, rival]


async def test_the_public_welcome_answers_in_private_and_stays_as_it_is(club):
    channel = club.bot.get_partial_messageable(club.channel.id)
    await channel.send(view=club.bot.composer.welcome().view(), silent=True)
    post, newcomer = club.last_post, club.friend("newcomer")
    before = post.text
    for label in ("How to play", "Play with friends", "Commands", "Report a problem"):
        page = await newcomer.press(label, on=post)
        assert label in page.text and len(page.text) < PHONE_SCREEN
    assert (await newcomer.press("Back")).text == before == post.text


async def test_help_names_every_command_and_no_other(club):
    newcomer = club.friend("newcomer")
    await newcomer.slash("help")
    named = set(re.findall("/([a-z-]+)", (await newcomer.press("Commands")).text))
    slash = {c.name for c in club.bot.tree.walk_commands() if c.parent is None}
    assert named == slash - {"help"}


async def test_the_guide_explains_every_command_under_a_task_on_a_short_page(club):
    newcomer, explained = club.friend("newcomer"), set()
    for task in (await newcomer.slash("help")).options:
        page = await newcomer.choose(task["value"])
        assert task["label"] in page.text and len(page.text) < PHONE_SCREEN / 2
        explained |= set(re.findall("/((?:table )?[a-z-]+)", page.text))
    real = [c for c in club.bot.tree.walk_commands() if isinstance(c, app_commands.Command)]
    assert explained == {command.qualified_name for command in real} - {"help"}


async def test_the_guide_leads_from_the_public_welcome_to_an_open_game(club):
    await club.friend("host").slash("new", game="men", name="All welcome")
    channel = club.bot.get_partial_messageable(club.channel.id)
    await channel.send(view=club.bot.composer.welcome().view(), silent=True)
    newcomer = club.friend("newcomer")
    await newcomer.choose("find", on=club.last_post)
    assert "All welcome" in (await newcomer.press("Show open games")).text


@pytest.mark.parametrize("game", [None, *GAMES])
async def test_rules_cover_what_holds_at_every_table(club, game):
    reader = club.friend("reader")
    if game:
        await reader.slash("new", game=game)
    for typed, rule in {
        "deadline": "24 hours a turn",
        "stand-in": "After 2 misses",
        "quiet hours": "pings wait",
        "rematch": "same settings",
        "away": "clocks are held",
    }.items():
        assert rule in (await reader.slash("rules", topic=typed)).text


async def test_the_rules_of_tables_can_be_browsed_and_each_fits_a_phone(club):
    reader = club.friend("reader")
    await reader.slash("rules")
    page = await reader.press("Read")
    for topic in table_rules.book().topics:
        assert f" {topic.name}\n" in page.text and len(page.text) < PHONE_SCREEN
        assert page.buttons[1:] == ["Help"]
        page = await reader.press(page.buttons[0])


@pytest.mark.parametrize("contact", [None, "https://example.org/help_desk"])
async def test_help_says_how_to_report_a_problem(club, contact):
    club.settings.contact = contact
    newcomer = club.friend("newcomer")
    await newcomer.slash("help")
    page = await newcomer.press("Report a problem")
    for way in ("moderators", "/table remove-picture", "/forget-me", contact or "the admin"):
        assert way in page.text


@pytest.mark.parametrize("game", GAMES)
async def test_next_leads_through_every_topic_and_each_fits_a_phone(club, game):
    reader, book = club.friend("reader"), GAME_UIS[game].book().topics
    await reader.slash("rules")
    page = await reader.send_control(str(ShowRules(0, game)))
    assert [option["label"] for option in page.options] == [topic.name for topic in book]
    for topic in [*book, book[0]]:
        assert f"## {topic.emoji} {topic.name}\n" in page.text
        assert len(page.text) < PHONE_SCREEN
        assert bool(page.pictures) == (topic.name == "The map")
        page = await reader.press(page.buttons[0])


async def test_a_topic_is_chosen_from_a_menu_or_from_autocomplete(club):
    reader = club.friend("reader")
    first, *_ = await reader.actor.autocomplete(club.channel, "rules", "topic", "vamp")
    assert "Roxolania" in (await reader.slash("rules", topic=first["value"])).text
    assert "before Men arrive" in (await reader.choose("men/hide")).text
    offered = await reader.actor.autocomplete(club.channel, "rules", "topic", "")
    assert {choice["value"].split("/")[0] for choice in offered} == {*GAMES, table_rules.KEY}


@pytest.mark.parametrize("game", GAMES)
async def test_rules_lead_with_the_game_that_is_being_played_here(club, game):
    host = club.friend("host")
    await host.slash("new", game=game)
    for options in ({}, {"topic": "plans"}):
        assert GAMES[game].title in (await host.slash("rules", **options)).text


async def test_rules_opened_from_a_panel_lead_back_to_it(club):
    (player,) = await club.start("men", 1)
    await player.send_control(str(ShowRules(1, "men")))
    await player.choose("men/danger")
    assert "Your turn" in (await player.press("Back")).text


async def test_a_mistyped_topic_gets_a_suggestion(club):
    reader = club.friend("reader")
    page = await reader.slash("rules", topic="telport")
    assert "did you mean" in page.text and "Teleport" in page.text
    assert "anywhere that it fits" in (await reader.press("Read")).text


@pytest.mark.parametrize("typed", ["@everyone **zzz**", "???", "q" * 100])
async def test_an_unknown_topic_is_echoed_as_text_with_a_way_on(club, typed):
    page = await club.friend("reader").slash("rules", topic=typed)
    assert "no topic called" in page.text and "**zzz**" not in page.text
    assert page.buttons == [*["How to play"] * len(GAMES), "Read"]


async def test_old_buttons_get_an_answer(club):
    reader = club.friend("reader")
    await reader.slash("help")
    assert "has moved" in (await reader.send_control("mt:topic:0:men/gone")).text
    for unknown in ("mt:rules:0:chess", "mt:help:0:gone"):
        assert "don't know that button" in (await reader.send_control(unknown)).text


async def test_practice_leads_straight_to_a_panel_that_plays_and_pings_nobody(club):
    newcomer = club.friend("newcomer")
    await newcomer.slash("help")
    await newcomer.send_control(str(Practise("men")))
    table = (await club.session()).table
    assert table.channel != club.channel.id
    assert f"<#{table.channel}>" in newcomer.panel.text
    assert (await accept(newcomer)).text.startswith("✅ Played")
    assert (await club.session()).table.players[table.seat_of(newcomer.id)].pending.owed


async def test_commands_typed_beside_a_practice_thread_point_to_it(club):
    newcomer, other = club.friends(2)
    await newcomer.slash("help")
    await newcomer.press("Practise")
    thread = (await club.session()).table.channel
    for command in ("hand", "undo", "board", "plan"):
        assert f"You are playing in <#{thread}>" in (await newcomer.slash(command)).text
    assert "no game here" in (await other.slash("hand")).text


async def test_computers_that_new_seats_are_those_of_an_even_practice_game(club):
    host = club.friend("host")
    await host.slash("new", game="men", computers=2)
    players = (await club.session()).table.players
    assert [player.name for player in players[1:]] == ["Moody 1", "Moody 2"]
