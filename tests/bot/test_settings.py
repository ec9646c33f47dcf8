import os
from pathlib import Path

import pytest

from bot.settings import Settings, load_settings, read_settings
from engine.errors import Refused
from tests.support.admin import admin_fixture  # noqa: F401

TOKEN = "MTIz.abc_DEF.ghi-456"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_env_is_read_in_any_editors_encoding(admin, encoding, newline):
    lines = [f"DISCORD_TOKEN={TOKEN}", "# Who to ask", "MONSTERTABLE_CONTACT=Zoë", ""]
    admin.saves_env(newline.join(lines), encoding)
    settings, remarks = read_settings()
    assert (settings.required_token(), settings.contact, remarks) == (TOKEN, "Zoë", [])


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN\xa0=\xa0{}\xa0",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN={} # reset in May",
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
    ],
)
def test_a_token_is_read_however_it_was_pasted(admin, line):
    admin.saves_env(line.format(TOKEN))
    assert load_settings().required_token() == TOKEN


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=Bot {}",
        "DISCORD_TOKEN=<{}>",
        '"DISCORD_TOKEN={}" ',
        "DISCORD_TOKEN=\u200b{}",
        "\u200bDISCORD_TOKEN={}",
        "MONSTERTABLE_DATA_DIR=“my games”",
        "MONSTERTABLE_DATA_DIR=games\u200b",
        'MONSTERTABLE_CONTACT="Ask\nZoë"',
    ],
)
def test_an_oddity_is_refused_by_the_number_of_its_line(admin, line):
    admin.saves_env("# Mine\n\n" + line.format(TOKEN))
    complaint = admin.types("run").complaint
    assert "Line 3 of .env" in complaint and TOKEN not in complaint


@pytest.mark.parametrize(
    ("limit", "sized"), [("536870912\n", (1, 350)), ("1073741824\n", (2, 520)), ("max\n", (2, 520))]
)
def test_the_workers_are_sized_for_the_containers_memory(admin, monkeypatch, limit, sized):
    Path("memory.max").write_text(limit)
    monkeypatch.setattr("bot.settings.CONTAINER_LIMITS", ["memory.max", "missing"])
    settings = load_settings()
    assert (settings.workers, settings.worker_megabytes) == sized


def test_the_environment_overrides_the_file_unless_it_is_empty(admin):
    admin.saves_env("DISCORD_TOKEN=old\nMONSTERTABLE_BACKUP_DAYS=3\nMONSTERTABLE_LOG_LEVEL=debug")
    os.environ.update(DISCORD_TOKEN=f"{TOKEN}\n", MONSTERTABLE_BACKUP_DAYS="")
    settings = load_settings()
    assert settings.required_token() == TOKEN
    assert (settings.backup_days, settings.log_level) == (3, "DEBUG")


def test_text_and_paths_keep_their_meaning(admin):
    admin.saves_env("MONSTERTABLE_DATA_DIR=~/my games\nMONSTERTABLE_CONTACT=Ask in #help for ${x}")
    settings = load_settings()
    assert settings.data_dir == admin.folder / "home" / "my games"
    assert settings.contact == "Ask in #help for ${x}"


@pytest.mark.parametrize(
    ("typed", "contact"),
    [
        ("a@example.org # for /help", "a@example.org"),
        ("a@example.org\t#", "a@example.org"),
        ("Ask in #help # the channel", "Ask in #help"),
        ("#help", "#help"),
        ("zoe#1234", "zoe#1234"),
        ('"Room # 4" # quoted', "Room # 4"),
        ("# nobody yet", None),
        ("${ADMIN}@example.org", "zoe@example.org"),
        ("${NOBODY:-the mods}", "the mods"),
        ("Tips of $5 to $ADMIN", "Tips of $5 to $ADMIN"),
    ],
)
def test_a_contact_loses_its_comment_and_keeps_its_channel(admin, typed, contact):
    admin.saves_env(f"ADMIN=zoe\nMONSTERTABLE_CONTACT={typed}\n")
    assert load_settings().contact == contact


def test_a_variable_comes_from_the_environment_or_else_from_a_line_above(admin):
    admin.saves_env("root=/srv\nBASE=${root}/bot\nMONSTERTABLE_DATA_DIR=${BASE}/data")
    assert load_settings().data_dir == Path("/srv/bot/data")
    os.environ["BASE"] = "/mnt"
    assert load_settings().data_dir == Path("/mnt/data")


@pytest.mark.parametrize("contact", ["→★", "ÉÈÀ مرحبا", "山田太郎", "👨‍👩‍👧", "©®™"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_unicode_is_never_taken_for_another_encoding(admin, contact, encoding):
    admin.saves_env(f"MONSTERTABLE_CONTACT={contact}\n", encoding)
    assert load_settings().contact == contact


@pytest.mark.parametrize(("comment", "encoding"), [("トークン、", "shift_jis"), ("Ќлуч", "cp1251")])
def test_a_comment_in_another_code_page_does_no_harm(admin, comment, encoding):
    admin.saves_env(f"# {comment}\nDISCORD_TOKEN={TOKEN}", encoding)
    assert load_settings().required_token() == TOKEN


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("MONSTERTABLE_DATADIR", "Did you mean MONSTERTABLE_DATA_DIR?"),
        ("MONSTERTABEL_CONTACT", "Did you mean MONSTERTABLE_CONTACT?"),
        ("DATA_DIR", "Did you mean MONSTERTABLE_DATA_DIR?"),
        ("DISCORD_TOKN", "Did you mean DISCORD_TOKEN?"),
        ("MONSTERTABLE_COLOUR", "Remove it."),
    ],
)
def test_a_misspelt_setting_is_refused_without_its_value(admin, name, advice):
    admin.saves_env(f"{name}={TOKEN}\nEDITOR=nano")
    complaint = admin.types("run").complaint
    assert f"Line 1 of .env: {name}" in complaint and advice in complaint and TOKEN not in complaint


def test_a_misspelt_setting_in_the_environment_is_pointed_out_too(admin):
    os.environ.update(MONSTERTABLE_LOGLEVEL="debug", LOG_LEVEL="another program's")
    (remark,) = read_settings()[1]
    assert "Did you mean MONSTERTABLE_LOG_LEVEL?" in remark


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"# Mine\n\n\n{TOKEN}\n", "Line 4 of .env"),
        (f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .env"),
        (f'A=1\nDISCORD_TOKEN="{TOKEN}', "Line 2 of .env"),
        (f"DISCORD_TOKEN={TOKEN} and more", "DISCORD_TOKEN can't be used"),
        (f"DISCORD_TOKEN={TOKEN}…", "DISCORD_TOKEN can't be used"),
        (f"MONSTERTABLE_BACKUP_DAYS={TOKEN}", "MONSTERTABLE_BACKUP_DAYS can't be used"),
        (
            "MONSTERTABLE_WORKERS=0\nMONSTERTABLE_WORKER_MEGABYTES=1GB",
            r"Line 1 .*WORKERS .* equal to 1\. Line 2 .*MEGABYTES .* integer",
        ),
        ("MONSTERTABLE_LOG_LEVEL=loud", "'DEBUG', 'INFO', 'WARNING' or 'ERROR'"),
        (r'MONSTERTABLE_DATA_DIR="C:\new\tables"', "single quotes"),
        ("A=1\n" + "\0".join("DISCORD_TOKEN=appended"), "Save it again as UTF-8"),
    ],
)
def test_what_cannot_be_read_is_refused_without_repeating_it(admin, text, reason):
    admin.saves_env(text)
    with pytest.raises(Refused, match=reason) as refusal:
        load_settings()
    assert TOKEN not in str(refusal.value)


def test_a_file_that_notepad_named_is_noticed(admin):
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(Refused, match=r"Rename \.env\.txt"):
        load_settings().required_token()


def test_the_example_names_every_setting_and_sets_none(admin, pytestconfig):
    example = (pytestconfig.rootpath / ".env.example").read_text()
    admin.saves_env(example)
    assert read_settings() == (Settings.model_construct(), [])
    admin.saves_env(example.replace("# MONSTERTABLE_", "MONSTERTABLE_") + "DISCORD_TOKEN=x")
    assert load_settings().model_fields_set == set(Settings.model_fields)


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("DISCORD_TOKEN=your-token", "in place of your-token"),
        (TOKEN, "as in DISCORD_TOKEN=your-token"),
        (f"DISCORD_TOKEN: {TOKEN}", "as in DISCORD_TOKEN=your-token"),
    ],
)
def test_a_first_try_at_env_is_told_what_to_write(admin, line, advice):
    admin.saves_env(line)
    with pytest.raises(Refused, match=advice) as refused:
        read_settings()
    assert TOKEN not in str(refused.value)
