"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MONSTERTABLE_", env_file=".env", extra="ignore", populate_by_name=True
    )

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    data_dir: Path = Path("data")
    contact: str | None = None
    """Where players can report a problem, shown in /help."""

    @property
    def database(self) -> Path:
        return self.data_dir / "monstertable.sqlite3"


def load_settings() -> Settings:
    return Settings()
