"""Opening a table, and everything before the start."""

import discord
import pytest

from bot.tables.model import Status


@pytest.fixture
async def host(club):
    host = club.friend("host")
    await host.slash("new", game="men")
    return host


async def test_a_lobby_is_filled_and_started_by_buttons_alone(club, host):
    lobby, guest = club.last_post, club.friend("guest")
    races = (await guest.press("Join", on=lobby)).options
    about = {race["label"]: race["description"] for race in races}
    assert about["Dwarves · Mine"].endswith("gold to pay off Men. At home in Mountains.")
    await guest.choose("Dwarves")
    await guest.press("Start here")
    await host.press("Players", on=lobby)
    await host.press("Add Ruthless")
    assert "**guest** · Dwarves of Gallia Cisalpina" in lobby.text
    assert "🤖 **Ruthless 1**" in lobby.text
    assert len(club.posts()) == 1

    await host.press("Start", on=lobby)
    assert "Round 1" in club.last_post.text
    assert club.last_post.pinged == {guest.id}
    assert not lobby.buttons
    assert "**Dwarves** (guest)" in (await guest.slash("board")).text


async def test_the_first_to_claim_a_race_has_it(club, host):
    await host.slash("join", race="elv", start="suionia")
    guest = club.friend("guest")
    assert "The Elves are taken" in (await guest.slash("join", race="Elves")).text
    assert "start in Nerigon or" in (await guest.slash("join", race="trolls", start="thule")).text
    offered = await guest.actor.autocomplete(club.channel, "join", "race", "")
    assert len(offered) == 9
    await guest.slash("join", start="Thule")
    assert "**guest** · Dwarves of Thule" in club.last_post.text


async def test_a_settings_form_opened_before_a_restart_still_counts(club, host):
    await host.press("Settings", on=club.last_post)
    await club.restart()
    await host.submit(deadline="1d 12h", pace=["open"], truce=["off"], men=["harsh"])
    assert "1 day 12 hours for each turn" in club.last_post.text
    assert "Open pace (house rule): all at once · no truce · 50 Men" in club.last_post.text


async def test_the_lean_deck_is_chosen_with_new_and_played(club):
    host = club.friend("host")
    await host.slash("new", game="men", deck="lean", computers=1)
    assert "46 Men · lean deck" in club.last_post.text
    await host.press("Start", on=club.last_post)
    assert (await club.session()).state.setup.pieces.deck["ability"] == 4


async def test_the_standard_pile_follows_the_seats_even_after_the_form_is_sent(club, host):
    await host.press("Settings", on=club.last_post)
    await host.submit(men=["standard"], deck=["standard"])
    assert "48 Men" in club.last_post.text
    await club.friend("guest").slash("join")
    assert "44 Men" in club.last_post.text


async def test_a_mistyped_deadline_loses_no_other_setting(club, host):
    await host.press("Settings", on=club.last_post)
    assert "Try 30m" in (await host.submit(deadline="soon", pace=["open"])).text
    assert "Open pace" in club.last_post.text


async def test_the_lobby_says_how_long_a_game_takes_and_recommends_open_pace(club):
    await club.friend("host").slash("new", game="men", computers=3)
    assert "4 players take about 12 rounds" in club.last_post.text
    assert "days" in club.last_post.text
    assert "open pace" in club.last_post.text


async def test_the_host_can_remove_a_joiner_and_admit_only_the_invited(club, host):
    pest, pal = club.friends(2)
    await pest.slash("join")
    await host.press("Players", on=club.last_post)
    await host.choose(str(pest.id))
    await host.press("Make it invite-only")
    await host.actor.select(host.panel.handle, [pal.actor], custom_id="mt:invite:1")
    assert "invite-only" in (await pest.slash("join")).text
    await pal.slash("join")
    assert (await club.session()).table.users == [host.id, pal.id]


@pytest.mark.parametrize("label", ["Start", "Players", "Settings"])
async def test_only_the_host_runs_the_lobby(club, host, label):
    guest = club.friend("guest")
    await guest.slash("join")
    assert "Only the host" in (await guest.press(label, on=club.last_post)).text
    assert (await club.session()).table.status is Status.LOBBY


async def test_an_eleventh_player_is_turned_away(club):
    await club.friend("host").slash("new", game="men", computers=9)
    assert "is full" in (await club.friend("late").slash("join")).text


async def test_hosting_passes_on_and_an_empty_lobby_frees_its_channel(club, host):
    guest = club.friend("guest")
    await guest.slash("join")
    await host.press("Leave", on=club.last_post)
    assert "👑 **guest**" in club.last_post.text
    await guest.slash("leave")
    assert "has closed" in club.last_post.text
    await host.slash("new", game="men")
    assert "Join" in club.last_post.buttons


async def test_one_game_a_channel_and_many_channels_at_once(club, host):
    assert "already has a game" in (await host.slash("new", game="men")).text
    other = club.guild.create_text_channel("other")
    await host.slash("new", game="men", channel=other)
    await host.slash("start", channel=other)
    await host.slash("new", game="men", thread=True)
    (thread,) = club.channel.threads
    assert "Round 1" in club.posts(other)[-1].text
    assert "Join" in club.posts(thread)[-1].buttons
    assert (await club.session(1)).table.status is Status.LOBBY


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"game": "men", "laps": 2}, "has no laps"),
        ({"game": "party", "pace": "open"}, "has no pace"),
        ({"game": "party", "laps": 0}, "laps"),
        ({"game": "men", "deadline": "soonish"}, "Try 30m"),
        ({"game": "men", "deadline": "9 days"}, "7 days"),
    ],
)
async def test_bad_options_are_explained_and_open_nothing(club, options, reason):
    assert reason in (await club.friend("host").slash("new", **options)).text
    assert not club.posts()


async def test_new_names_the_permissions_that_the_channel_lacks(club):
    denied = discord.PermissionOverwrite(attach_files=False, read_message_history=False)
    bare = club.guild.create_text_channel("bare", overwrites={club.guild.default_role: denied})
    answer = await club.friend("host").slash("new", game="men", channel=bare)
    assert "Attach Files and Read Message History" in answer.text


async def test_a_name_that_pings_shows_as_typed_and_pings_nobody(club):
    await club.friend("host", nick="@everyone `[x](y)` <@&1>").slash("new", game="men")
    assert r"\@everyone \`\[x\](y)\` \<@&1>" in club.last_post.text
    assert not club.last_post.stored.allowed_mentions.everyone


@pytest.mark.parametrize("command", ["hand", "board", "join", "start", "leave", "recap", "plan"])
async def test_with_no_game_here_a_command_says_how_to_start_one(club, command):
    assert "/new" in (await club.friend("lost").slash(command)).text


async def test_ending_a_lobby_speaks_of_a_lobby_and_spares_a_game_that_has_begun_since(club, host):
    asked = await host.slash("table end")
    assert "Close this lobby?" in asked.text
    assert asked.buttons == ["Close the lobby", "Keep it open"]
    await host.slash("start")
    assert "has started since" in (await host.press("Close the lobby", on=asked)).text
    assert (await club.session()).table.status is Status.PLAYING
