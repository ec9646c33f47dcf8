"""Settings, from the environment or else from a `.env` file in the working folder."""

import logging
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import Any, Literal

from dotenv.parser import parse_stream
from dotenv.variables import Variable, parse_variables
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.decoding import text_of
from engine.errors import Refused

log = logging.getLogger(__name__)

PREFIX = "MONSTERTABLE_"
TOKEN = "DISCORD_TOKEN"
EXAMPLE_TOKEN = "your-token"
ENV_FILE = Path(".env")
_QUOTED = re.compile(r"""["“”„](.*)["“”]|['‘’](.*)['‘’]""")
_COMMENT = re.compile(r"(^|\s)#+(\s.*)?$")
"""In a contact, where "Ask in #help" names a channel, a comment has a space after its `#`."""
_ECHOED = re.compile(r'^"(\w+=[^"\r\n]*)"', re.MULTILINE)
"""Windows' `echo "NAME=value" > .env` keeps the quotes."""
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")
"""What a web page or a joined file leaves behind. Joiners stay: they are part of words."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, hide_input_in_errors=True
    )

    token: SecretStr | None = Field(None, validation_alias=TOKEN)
    data_dir: Path = Path("data")
    contact: str | None = Field(None, max_length=200)
    """Where players can report a problem, shown in /help."""
    backup_days: int = Field(7, ge=0, le=3650)
    """How long the bot keeps its own backups. With 0 it makes no daily ones."""
    workers: int = Field(2, ge=1, le=64)
    """The most processes that draw turns' pictures. There are never more than cores."""
    worker_megabytes: int = Field(520, ge=200)
    """The resident memory at which a worker is killed. A 48 MP, 10-bit HEIC just fits."""
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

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

    @field_validator("token", mode="before")
    @classmethod
    def _read_token(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        token = _unquote(re.sub(r"(?i)^bot\s+", "", _unquote(value))).strip("<>")
        if token == EXAMPLE_TOKEN:
            raise ValueError(f"in place of {token}, put the one from your application's Bot page")
        if not re.fullmatch("[!-~]*", token):
            raise ValueError("a token is one word of plain characters, so copy it again")
        return token or None

    @field_validator("data_dir", mode="before")
    @classmethod
    def _read_folder(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if re.search("[\x00-\x1f]", value):
            raise ValueError("put a path with backslashes in single quotes, or in none")
        return os.path.expanduser(os.path.expandvars(_unquote(value)))  # noqa: PTH111

    @field_validator("log_level", mode="before")
    @classmethod
    def _read_level(cls, value: Any) -> Any:
        return _unquote(value).upper() if isinstance(value, str) else value


def _variable(field: str) -> str:
    return TOKEN if field in ("token", TOKEN) else PREFIX + field.upper()


def _complaint(error: Mapping[str, Any]) -> str:
    reason = re.sub(r"^Value error, |, unable to parse.*", "", error["msg"])
    reason = re.sub(r"^(Input|String|Value) should", "it should", reason)
    reason = reason.replace("a valid integer", "a whole number, with no unit")
    reason = reason.replace("greater than or equal to", "at least")
    reason = reason.replace("less than or equal to", "at most")
    return f"{_variable(str(error['loc'][0]))} can't be used: {reason}."


def read_settings() -> tuple[Settings, list[str]]:
    """The settings, and a remark on each name that looks like a misspelt one."""
    known = {
        _variable(name): str(field.validation_alias or name)
        for name, field in Settings.model_fields.items()
    }
    environment = {name.upper() for name, value in os.environ.items() if value}
    saved = _read_env_file()
    values: dict[str, Any] = {
        known[name]: saved[name] for name in known if saved.get(name) and name not in environment
    }
    try:
        settings = Settings(**values)
    except ValidationError as error:
        raise Refused(" ".join(map(_complaint, error.errors()))) from None
    remarks = []
    for name in sorted({*environment, *saved} - {*known}):
        near = get_close_matches(name, known, n=1, cutoff=0.85)
        near = near or [full for full in known if name in saved and full.endswith(f"_{name}")]
        if near or name.startswith(PREFIX):
            advice = f"Did you mean {near[0]}?" if near else f"There are {', '.join(known)}."
            remarks.append(f"{name} is not a setting, and is ignored. {advice}")
    return settings, remarks


def load_settings() -> Settings:
    settings, remarks = read_settings()
    for remark in remarks:
        log.warning("%s", remark)
    return settings


def _read_env_file() -> dict[str, str]:
    if not ENV_FILE.is_file():
        return {}
    text = _INVISIBLE.sub("", text_of(ENV_FILE.read_bytes()))
    if "\0" in text:
        raise Refused(f"{ENV_FILE} is not plain text in one encoding. Save it again as UTF-8.")
    text = _ECHOED.sub(r"\1", text)
    saved: dict[str, str] = {}
    for line in parse_stream(StringIO(text, newline=None)):
        if line.error or (line.key and line.value is None):
            # The line is not quoted, since it may hold the token.
            blank = line.original.string[: -len(line.original.string.lstrip())].count("\n")
            number = line.original.line + blank
            raise Refused(
                f"Line {number} of {ENV_FILE} should read NAME=value, as in "
                f"{TOKEN}={EXAMPLE_TOKEN}. Check its quotes, and that the file is plain text."
            )
        if line.key:
            value, typed = line.value or "", line.original.string.partition("=")[2].strip()
            if line.key.upper() == _variable("contact") and not typed.startswith(("'", '"')):
                value = _COMMENT.sub("", typed)
            saved[line.key] = _expand(_unquote(value), {**saved, **os.environ})
    return {name.upper(): value for name, value in saved.items()}


def _expand(value: str, known: Mapping[str, str]) -> str:
    """Fills in `${NAME}`. One that is not set stays, so `${BASE}/data` never becomes `/data`."""
    return "".join(
        f"${{{part.name}}}"
        if isinstance(part, Variable) and part.name not in known and part.default is None
        else part.resolve(known)
        for part in parse_variables(value)
    )


def _unquote(text: str) -> str:
    """Editors curl quotes, and hosts' settings pages keep them."""
    text = text.strip()
    quoted = _QUOTED.fullmatch(text)
    return (quoted[1] or quoted[2] or "").strip() if quoted else text
