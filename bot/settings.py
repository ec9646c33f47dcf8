"""Settings, from the environment or else from a `.env` file in the working folder."""

import logging
import os
import re
from contextlib import suppress
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Annotated, Literal

import psutil
from dotenv import dotenv_values
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError, field_validator

from engine.decoding import text_of
from engine.errors import Refused

PREFIX = "MONSTERTABLE_"
TOKEN = "DISCORD_TOKEN"
EXAMPLE_TOKEN = "your-token"
ENV_FILE = Path(".env")
CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")
_REFERENCE = re.compile(r"\$\{([^{}:]*)(?::-([^{}]*))?\}")
_CONTACT_COMMENT = re.compile(r"(^|\s)#+(\s.*)?$")
"""In a contact, where "Ask in #help" names a channel, a comment has a space after its `#`."""

logging.getLogger("dotenv").setLevel(logging.ERROR)  # We name a bad line ourselves.


def _is_a_small_host() -> bool:
    """Whether the machine, or the container, has well under 1 GB of memory."""
    limits = [psutil.virtual_memory().total]
    for path in CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # With no limit, it is missing or says "max".
            limits.append(int(Path(path).read_text()))
    return min(limits) < 850_000_000


class Settings(BaseModel, hide_input_in_errors=True):
    token: SecretStr | None = None
    data_dir: Path = Path("data")
    throwaway: bool = False
    """Whether the games may be lost, so that the bot may run on a disk that gets wiped."""
    contact: str | None = Field(None, max_length=200)
    """Where players can report a problem, shown in /help."""
    backup_days: int = Field(7, ge=0, le=3650)
    """How long the bot keeps its own backups. With 0 it makes no daily ones."""
    workers: int = Field(default_factory=lambda: 1 if _is_a_small_host() else 2, ge=1, le=64)
    """The most processes that draw turns' pictures. One core is left for the bot."""
    worker_megabytes: int = Field(
        default_factory=lambda: 350 if _is_a_small_host() else 520, ge=200
    )
    """The resident memory at which a worker is killed. A 48 MP, 10-bit HEIC just fits in 520."""
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)
    ] = "INFO"

    @property
    def database(self) -> Path:
        return self.data_dir / "monstertable.sqlite3"

    def required_token(self) -> str:
        if self.token is None:
            misnamed = Path(f"{ENV_FILE}.txt")  # As Notepad saves it.
            if misnamed.exists():
                raise Refused(f"{TOKEN} is not set. Rename {misnamed} to {ENV_FILE}.")
            raise Refused(
                f"{TOKEN} is not set. Put {TOKEN}={EXAMPLE_TOKEN} in {ENV_FILE.absolute()}, "
                "or in the environment. "
                "It is on your application's Bot page in Discord's Developer Portal."
            )
        return self.token.get_secret_value()

    @field_validator("token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and token.get_secret_value() == EXAMPLE_TOKEN:
            raise ValueError(f"in place of {EXAMPLE_TOKEN}, put the one from your Bot page")
        if token and not re.fullmatch(r"[\w.-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("copy the token alone, with no quotes, brackets or other words")
        return token

    @field_validator("data_dir")
    @classmethod
    def _expand_folder(cls, folder: Path) -> Path:
        if not str(folder).isprintable() or str(folder)[0] in "\"'“”„‘’":
            raise ValueError("write the path with no quotes, or in .env with plain single quotes")
        return Path(os.path.expanduser(os.path.expandvars(folder)))  # noqa: PTH111


_NAMES = {field: PREFIX + field.upper() for field in Settings.model_fields} | {"token": TOKEN}


def read_settings() -> tuple[Settings, list[str]]:
    """Returns the settings, and a complaint about each name that looks like a misspelt one."""
    given, lines = _read_env_file()
    for name, value in os.environ.items():
        if value.strip():
            given[name.upper()] = value.strip()
            lines.pop(name.upper(), None)

    def named(name: str) -> str:
        return f"Line {lines[name]} of {ENV_FILE}: {name}" if name in lines else name

    try:
        settings = Settings.model_validate(
            {field: given[name] for field, name in _NAMES.items() if given.get(name)}
        )
    except ValidationError as error:
        complaints = (
            f"{named(_NAMES[str(fault['loc'][0])])} can't be used. {fault['msg']}."
            for fault in error.errors()
        )
        raise Refused(" ".join(complaints)) from None
    unset = [name for name in _NAMES.values() if not given.get(name)]
    misspelt = []
    for name in sorted(given.keys() - _NAMES.values()):
        near = get_close_matches(name, unset, n=1, cutoff=0.85)
        near = near or [full for full in unset if name in lines and full.endswith(f"_{name}")]
        if near or (name in lines and name.startswith(PREFIX)):
            advice = f"Did you mean {near[0]}?" if near else "Remove it."
            misspelt.append(f"{named(name)} is not a setting. {advice}")
    return settings, misspelt


def load_settings() -> Settings:
    """Refuses a misspelt setting too: ignored, it could misplace the data or delete backups."""
    settings, misspelt = read_settings()
    if misspelt:
        raise Refused(" ".join(misspelt))
    return settings


def _read_env_file() -> tuple[dict[str, str], dict[str, int]]:
    """Returns each value and the number of its line, by name in capitals."""
    text = text_of(ENV_FILE.read_bytes(), str(ENV_FILE)) if ENV_FILE.is_file() else ""
    values: dict[str, str] = {}
    lines: dict[str, int] = {}
    for number, line in enumerate(StringIO(text, newline=None), start=1):
        if line.strip()[:1] in ("", "#"):
            continue
        parsed = dotenv_values(stream=StringIO(line), interpolate=False)
        name, value = next(iter(parsed.items()), ("", None))
        if value is None or not re.fullmatch(r"[\w.-]+", name, re.ASCII):
            # The line is not quoted, since it may hold the token.
            raise Refused(
                f"Line {number} of {ENV_FILE} should read NAME=value, as in "
                f"{TOKEN}={EXAMPLE_TOKEN}. Type it again, and check its quotes."
            )
        typed = line.partition("=")[2].strip()
        if name.upper() == _NAMES["contact"] and not typed.startswith(("'", '"')):
            value = _CONTACT_COMMENT.sub("", typed)
        values[name] = _expand(value.strip(), {**values, **os.environ})
        lines[name.upper()] = number
    return {name.upper(): value for name, value in values.items()}, lines


def _expand(value: str, known: dict[str, str]) -> str:
    """Fills in `${NAME}`. One that is not set stays, so `${BASE}/data` never becomes `/data`."""
    return _REFERENCE.sub(lambda it: known.get(it[1], it[0] if it[2] is None else it[2]), value)
