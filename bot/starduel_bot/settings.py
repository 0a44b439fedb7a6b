"""The host's settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    UrlConstraints,
    ValidationError,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from starduel_rules.core.refusal import Refusal, problems_in

# Discord refuses a whole message for one bad link, and takes at most 512 characters.
Address = Annotated[HttpUrl, UrlConstraints(max_length=512)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="STARDUEL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        validate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Annotated[Path, AfterValidator(Path.expanduser)] = Field(
        default_factory=lambda: user_data_path("starduel", appauthor=False) / "starduel.db"
    )
    backups: int = Field(default=7, ge=0)
    """How many daily backups to keep."""
    requests_per_second: int = Field(default=45, ge=10)
    """Discord allows a bot 50, unless it has been granted more."""
    log_level: Annotated[Literal["INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"
    """There is no DEBUG: at that level the libraries log whole requests, secret orders and all."""
    privacy_url: Address | None = None
    terms_url: Address | None = None

    @property
    def policies(self) -> dict[str, str]:
        """The addresses that the host has given, by the label of their buttons in `/help`."""
        given = {"Privacy": self.privacy_url, "Terms": self.terms_url}
        return {label: str(address) for label, address in given.items() if address}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        named = (problem.partition(":") for problem in problems_in(error))
        lines = (f"STARDUEL_{name.upper()}:{reason}" for name, _, reason in named)
        raise Refusal("\n".join(lines)) from None
    except UnicodeDecodeError:
        raise Refusal("Cannot read .env. Save it as UTF-8.") from None
