from urllib.parse import parse_qs, urlparse

import discord
import pytest

from bot.hosting.folder import claimed
from testkit.loopback.rest import Rest
from testkit.loopback.server import TOKEN, Loopback
from testkit.loopback.world import BOT
from tests.support.admin import admin_fixture, damage  # noqa: F401


async def examined(admin, token=TOKEN):
    admin.saves_env(f"DISCORD_TOKEN={token}\nMONSTERTABLE_CONTACT=me")
    async with Loopback() as loopback:
        outcome = await admin.types_with(loopback, "doctor")
    assert loopback.gateway.logins == 0 and token not in outcome.out + outcome.err
    return outcome


async def test_a_good_installation_gets_an_invite_with_only_what_is_needed(admin):
    with claimed(admin.has_database().parent):
        outcome = await examined(admin)
    assert outcome.status == 0 and "Sound and up to date" in outcome.out
    link = parse_qs(urlparse(outcome.out.split()[-1]).query)
    assert (link["client_id"], link["scope"]) == ([str(BOT.id)], ["bot applications.commands"])
    assert {name for name, on in discord.Permissions(int(link["permissions"][0])) if on} == {
        "read_messages",
        "send_messages",
        "send_messages_in_threads",
        "attach_files",
        "read_message_history",
        "create_public_threads",
        "add_reactions",
    }


async def test_a_public_bot_is_told_the_order_in_which_the_portal_makes_it_private(admin):
    said = (await examined(admin)).out
    assert said.index("set Install Link to None") < said.index("turn off Public Bot")


async def test_every_problem_is_found_in_one_run(admin):
    damage(admin.has_database())
    outcome = await examined(admin, "a.wrong.one")
    assert outcome.complaint.endswith("database, token.")
    assert "is damaged" in outcome.out and "Discord rejected DISCORD_TOKEN" in outcome.out


@pytest.mark.parametrize(
    ("setting", "advice"),
    [
        ({"interactions_endpoint_url": "https://example.org"}, "Interactions Endpoint URL"),
        ({"bot_require_code_grant": True}, "OAuth2 Code Grant"),
    ],
)
async def test_a_portal_setting_that_would_break_the_bot_is_named(
    admin, monkeypatch, setting, advice
):
    usual = Rest.application
    monkeypatch.setattr(Rest, "application", lambda *given: usual(*given) | setting)
    outcome = await examined(admin)
    assert outcome.status == 1 and advice in outcome.out


def test_without_a_token_it_checks_the_rest_and_makes_nothing(admin):
    admin.saves_env("MONSTERTABLE_DATADIR=games")
    outcome = admin.types("doctor")
    assert outcome.complaint.endswith("for: settings, token.")
    assert "Did you mean MONSTERTABLE_DATA_DIR?" in outcome.out
    assert [path.name for path in admin.folder.iterdir()] == [".env"]


@pytest.mark.parametrize(("able", "said"), [(True, "can shape"), (False, "can't shape")])
def test_it_says_whether_complex_scripts_can_be_drawn(admin, monkeypatch, able, said):
    monkeypatch.setattr("bot.hosting.doctor.machine.can_shape", lambda: able)
    assert f"Pillow {said}" in admin.types("doctor").out


@pytest.mark.parametrize("command", ["doctor", "run"])
def test_an_old_sqlite_is_named_before_any_query_fails(admin, monkeypatch, command):
    admin.saves_env(f"DISCORD_TOKEN={TOKEN}")
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr("sqlite3.sqlite_version", "3.34.1")
    outcome = admin.types(command)
    assert outcome.status == 1 and not admin.database.exists()
    assert "SQLite 3.34.1, and the bot needs 3.35" in outcome.out + outcome.err
