"""Bars, reports and the moderators' log."""

import discord
import pytest

from bot.durations import DAY
from cogs.moderation.log import REPORT
from testkit.club import Shown
from testkit.moderation import bar, moderator_of, report
from tests.support.traces import bring_monster, erase, forget, traces

BARRED = "barred from this server's tables"


@pytest.fixture
def mod(club):
    return moderator_of(club)


async def log_of(friend):
    return (await friend.slash("table moderate")).text


async def test_a_bar_unseats_everywhere_until_it_is_lifted(club, mod):
    host, rude = await club.start("men", 2)
    more = club.guild.create_text_channel("more")
    await host.slash("new", game="men", channel=more)
    await rude.slash("join", channel=more)

    await bar(mod, rude)

    for table in (1, 2):
        assert (await club.session(table)).table.users == [host.id]
    for channel in (club.channel, more):
        assert BARRED in (await rude.slash("join", channel=channel)).text
    assert BARRED in (await rude.press("Join", club.posts(more)[0])).text
    await mod.press("Lift the bar")
    assert (await rude.slash("join", channel=more)).text.startswith("✅")
    log = await log_of(mod)
    assert f"<@{mod.id}> barred <@{rude.id}>" in log and f"lifted the bar on <@{rude.id}>" in log


async def test_a_slip_of_the_finger_does_not_bar_the_moderator(club, mod):
    await mod.slash("table moderate")
    await mod.press("Bars")
    answer = await mod.send_control("mt:choose-bar:0", str(mod.id))
    assert "other than yourself" in answer.text
    assert "Bar them" not in answer.buttons


async def test_someone_barred_opens_no_table_and_no_thread(club, mod):
    await bar(mod, rude := club.friend("rude"))
    assert BARRED in (await rude.slash("new", game="men", thread=True)).text
    assert not (club.posts() or club.channel.threads)


async def test_someone_barred_is_no_late_guest(club, mod):
    await club.start("party", 3)
    await (rude := club.friend("rude")).slash("join")
    await bar(mod, rude)
    assert not (await club.session()).table.latecomers
    assert BARRED in (await rude.slash("join")).text
    await rude.slash("monster", name="Rude", size=3, eat=1, move=1, grab=1)
    assert len((await club.session()).table.players) == 3


async def test_a_bar_ends_an_invitation_and_stops_the_next(club, mod):
    host, rude, polite = club.friends(3)
    await host.slash("new", game="men")
    await host.send_control("mt:invite:1", str(rude.id))
    await bar(mod, rude)
    assert rude.id not in club.posts()[0].mentioned

    answer = await host.send_control("mt:invite:1", str(rude.id), str(polite.id))

    assert f"Not invited: <@{rude.id}>" in answer.text and "barred" in answer.text
    assert (await club.session()).table.invited == [polite.id]


async def test_a_bar_ends_the_offer_of_a_seat_and_stops_the_next(club, mod):
    host, _ = await club.start("men", 2)
    rude = club.friend("rude")
    await host.slash("table replace", newcomer=rude.actor, player=host.actor)
    offer = club.last_post
    await bar(mod, rude)
    assert "No seat here is on offer" in (await rude.press("Accept the seat", offer)).text
    again = await host.slash("table replace", newcomer=rude.actor, player=host.actor)
    assert "has barred them" in again.text


async def test_a_rematch_neither_starts_with_nor_calls_someone_barred(club, mod):
    host, rude, polite = await club.start("men", 3)
    await host.slash("table end")
    await host.press("End the game")
    result = club.last_post
    await bar(mod, rude)

    assert BARRED in (await rude.press("Rematch", result)).text
    await host.press("Rematch", result)
    assert club.last_post.pinged == {polite.id}
    assert BARRED in (await rude.press("Rematch", result)).text


async def test_another_server_has_its_own_bars_log_and_tables(club, mod):
    host, rude = club.friends(2)
    await host.slash("new", game="men", name="Homely")
    await bar(mod, rude)
    abroad = club.env.create_guild("Abroad")
    hall = abroad.create_text_channel("hall")
    role = abroad.create_role("Boss", permissions=discord.Permissions(administrator=True))
    rude.actor = abroad.add_member(rude.actor.user, roles=[role])

    assert "Nothing has been" in (await rude.slash("table moderate", channel=hall)).text
    for control in (f"lift-bar:0:{rude.id}", "words:1:0", f"erase-player:1:{host.id}"):
        assert (await rude.send_control(f"mt:{control}")).text.startswith("⚠️")
    await rude.slash("new", game="men", channel=hall)
    assert (await club.session(2)).table.users == [rude.id]
    assert f"<@{rude.id}>" in (await mod.send_control("mt:bars:0:0")).text


async def test_the_right_is_checked_again_at_each_press(club):
    role = club.guild.create_role("Wardens")
    warden, (host, bob) = club.friend("warden", roles=[role]), club.friends(2)
    async with club.bot.servers.edit(club.guild.id) as server:
        server.moderator_role = role.id
    await host.slash("new", game="party")
    await bring_monster(bob, "zzbob")
    await bar(warden, rude := club.friend("rude"))
    words = (await warden.slash("table remove-words")).options[0]["value"]
    async with club.bot.servers.edit(club.guild.id) as server:
        server.moderator_role = None

    for control in (
        *("log:0:0", "bars:0:0", f"bar:0:{bob.id}", f"lift-bar:0:{rude.id}"),
        *(f"remove-words:1:{words}", f"erase-player:1:{bob.id}"),
    ):
        refusal = (await warden.send_control(f"mt:{control}")).text
        assert "Only" in refusal or "not yours" in refusal, control
    assert "zzbob beast" in club.posts()[0].text
    assert BARRED in (await rude.slash("join")).text


async def test_a_report_pings_the_moderators_with_a_link_to_the_post(club):
    role, ann = club.guild.create_role("Wardens", mentionable=True), club.friend("Annabelle")
    office = club.guild.create_text_channel("office")
    async with club.bot.servers.edit(club.guild.id) as server:
        server.moderator_role, server.log_channel = role.id, office.id
    await ann.slash("new", game="men")
    post = club.last_post

    assert "have your report" in (await report(ann, post, "@everyone **look**")).text

    (alert,) = club.posts(office)
    assert f"<@&{role.id}>" in alert.notification and not alert.pinged
    assert r"\@everyone \*\*look\*\*" in alert.text
    assert f"/{club.channel.id}/{post.stored.id}" in str(alert.stored.components)
    assert "Only this server's moderators" in (await ann.press("Log", alert)).text
    assert "already" in (await report(ann, post)).text


async def test_reports_are_limited_and_only_of_the_bots_posts(club, mod):
    ann = club.friend("Annabelle")
    own = await ann.actor.send(club.channel, "hello")
    answer = (await ann.actor.context_menu(club.channel, REPORT, own)).response
    assert "only of my own" in Shown.of(club.env, answer).text
    await club.start("party", 3)
    for command in ("table pause", "table resume"):
        await mod.slash(command)
    for post in club.posts()[:3]:
        assert "no channel in which to alert" in (await report(ann, post)).text
    assert "3 reports within an hour" in (await report(ann, club.last_post)).text
    assert (await log_of(mod)).count("reported a post") == 3


async def test_each_act_is_logged_without_the_words_and_goes_after_90_days(club, mod):
    host, bob, cy = club.friends(3)
    await host.slash("new", game="party")
    await bring_monster(bob, "zzbob", "blue")
    await cy.slash("join")
    for what, sure in (("words", "Take them down"), ("picture", "Take it down")):
        await host.choose((await host.slash(f"table remove-{what}")).options[0]["value"])
        await host.press(sure)
    await host.send_control("mt:remove:1", str(cy.id))
    await host.slash("table remove-player", player=bob.actor)
    await erase(mod, bob)

    log = await log_of(mod)
    for act in ("words by", "a picture by", "unseated", "erased the words and pictures of"):
        assert f"{act} <@{bob.id}>" in log
    assert " (Name)." in log
    assert f"<@{host.id}> unseated <@{cy.id}>" in log and "zzbob" not in log
    await club.restart(down_for=91 * DAY)
    await club.wait(hours=25)
    assert "Nothing has been" in await log_of(mod)


async def test_forget_me_empties_the_log_of_me_but_a_bar_stays(club, mod):
    host, ann, rude = club.friend("host"), club.friend("Annabelle"), club.friend("rude")
    await host.slash("new", game="men")
    await report(ann, club.last_post, "zzreason")
    await bar(mod, rude)
    for friend in (ann, rude):
        await forget(friend)
    assert not await traces(club, ann, "zzreason")
    assert "Someone reported" in await log_of(mod) and str(rude.id) not in mod.panel.text
    assert BARRED in (await rude.slash("join")).text
