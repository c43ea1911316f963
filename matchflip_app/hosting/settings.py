"""Every setting, from the environment or from `.env`."""

from functools import cache
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from .errors import StartError


def _split_commas(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


def _url(*schemes: str) -> AfterValidator:
    def check(value: str | SecretStr) -> str | SecretStr:
        try:
            parts = urlsplit(value if isinstance(value, str) else value.get_secret_value())
            has_place = bool(parts.hostname) or not parts.scheme.startswith("http")
            is_url = parts.scheme in schemes and has_place and parts.port != 0
        except ValueError:
            is_url = False
        if not is_url:
            raise ValueError(f"should be an address that starts with {schemes[0]}://")
        return value.rstrip("/") if isinstance(value, str) else value

    return AfterValidator(check)


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()


def _network(value: str) -> str:
    try:
        return str(ip_network(value, strict=False))
    except ValueError:
        raise ValueError("should list IP addresses or networks, such as 10.0.0.0/8") from None


CommaSeparated = BeforeValidator(_split_commas)
WebUrl = Annotated[str, _url("https", "http")]
Origin = Annotated[WebUrl, AfterValidator(_origin)]
Network = Annotated[str, AfterValidator(_network)]
DatabaseUrl = Annotated[SecretStr, _url("postgresql", "postgres", "postgresql+psycopg")]
RedisUrl = Annotated[SecretStr, _url("redis", "rediss", "unix")]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MATCHFLIP_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    port: int = Field(default=3000, ge=1, le=65535, validation_alias="PORT")
    host: str = "127.0.0.1"
    data_dir: Folder = Field(default_factory=lambda: user_data_path("matchflip"))
    public_url: WebUrl | None = None
    allowed_origins: Annotated[list[Origin], NoDecode, CommaSeparated] = []
    trusted_proxies: Annotated[list[Network], NoDecode, CommaSeparated] = []
    database_url: DatabaseUrl | None = None
    redis_url: RedisUrl | None = Field(default=None, validation_alias="REFLEX_REDIS_URL")

    openrouter_key: SecretStr | None = Field(default=None, validation_alias="OPENROUTER_API_KEY")
    llm_url: WebUrl | None = None
    llm_key: SecretStr | None = None
    llm_models: Annotated[list[str], NoDecode, CommaSeparated] = []
    llm_parallel: bool = True
    llm_daily_calls: int = Field(default=200, ge=0)
    image_model: str | None = None


@cache
def settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError:
        raise StartError("The .env file should be saved as UTF-8.") from None
    except ValidationError as error:
        # The value may be a secret, so the message leaves it out.
        problem = error.errors()[0]
        field = str(problem["loc"][0])
        name = field if field.isupper() else f"MATCHFLIP_{field.upper()}"
        reason = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise StartError(f"{name} {reason}.") from None
