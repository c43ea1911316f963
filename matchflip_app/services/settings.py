"""Every setting, from the environment or from `.env`."""

import codecs
import io
import os
import re
from difflib import get_close_matches
from functools import cache
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from dotenv.parser import Binding, parse_stream
from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from .errors import StartError

ENV_FILE = Path(".env")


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


def _whole_password(url: SecretStr) -> SecretStr:
    """What follows a bare @ would be taken for the host, and be named in every failure."""
    if re.match(r"[^:]*://[^:/]*:[^@]*@.*@", url.get_secret_value()):
        raise ValueError("should have %40 for each @ in its password")
    return url


def _origin(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()


def _framing_site(origin: str) -> str:
    """A content security policy knows no other forms, and a stray `;` would start a new rule."""
    if not re.fullmatch(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]+)?", origin):
        raise ValueError("should list sites, such as https://example.org or https://*.example.org")
    return origin


def _network(value: str) -> str:
    try:
        return str(ip_network(value, strict=False))
    except ValueError:
        raise ValueError("should list IP addresses or networks, such as 10.0.0.0/8") from None


def _key(value: SecretStr) -> SecretStr:
    key = value.get_secret_value().strip().removeprefix("Bearer ")
    if not all("!" <= letter <= "~" for letter in key):
        raise ValueError("should be the key alone, with no spaces or curly quotes")
    return SecretStr(key)


CommaSeparated = BeforeValidator(_split_commas)
WebUrl = Annotated[str, _url("https", "http")]
# Services' own examples show the whole address of a request.
ServiceUrl = Annotated[WebUrl, AfterValidator(lambda url: url.removesuffix("/chat/completions"))]
Key = Annotated[SecretStr, AfterValidator(_key)]
Origin = Annotated[WebUrl, AfterValidator(_origin)]
FramingSite = Annotated[Origin, AfterValidator(_framing_site)]
Network = Annotated[str, AfterValidator(_network)]
DatabaseUrl = Annotated[
    SecretStr, _url("postgresql", "postgres", "postgresql+psycopg"), AfterValidator(_whole_password)
]
RedisUrl = Annotated[SecretStr, _url("redis", "rediss", "unix")]
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="MATCHFLIP_",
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
    embed_origins: Annotated[list[FramingSite], NoDecode, CommaSeparated] = []
    trusted_proxies: Annotated[list[Network], NoDecode, CommaSeparated] = []
    database_url: DatabaseUrl | None = None
    redis_url: RedisUrl | None = Field(default=None, validation_alias="REFLEX_REDIS_URL")
    deck_storage_mb: int = Field(default=1000, ge=0)
    # Three classes of 35.
    players_per_address: int = Field(default=105, ge=1)
    leaderboard: bool = True
    metrics: bool = False

    openrouter_key: Key | None = Field(default=None, validation_alias="OPENROUTER_API_KEY")
    llm_url: ServiceUrl | None = None
    llm_key: Key | None = None
    llm_models: Annotated[list[str], NoDecode, CommaSeparated] = []
    llm_parallel: bool = True
    llm_daily_calls: int = Field(default=200, ge=0)
    image_model: str | None = None


@cache
def settings() -> Settings:
    try:
        _env_file_lines()
        return Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding())  # pyright: ignore[reportCallIssue]
    except UnicodeDecodeError:
        raise StartError("The .env file should be saved as UTF-8.") from None
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        name = field if field.isupper() else f"MATCHFLIP_{field.upper()}"
        raise StartError(f"{name} {reason_for(error)}.") from None


def reason_for(error: ValidationError) -> str:
    """What a value should be. The value may be a secret, so this leaves it out."""
    return error.errors()[0]["msg"].removeprefix("Value error, ").removeprefix("Input ")


def setting_names() -> list[str]:
    fields = Settings.model_fields.items()
    return [str(field.validation_alias or f"MATCHFLIP_{name.upper()}") for name, field in fields]


def misspelt_settings() -> dict[str, str]:
    """Names that are set and ignored, each with the setting that it was probably meant for."""
    known = setting_names()
    given = {
        name.upper() for name in (*os.environ, *(line.key or "" for line in _env_file_lines()))
    }
    ours = (name for name in given if name.startswith(("MATCHFLIP_", "OPENROUTER_", "OPEN_ROUTER")))
    return {
        name: close[0]
        for name in sorted(set(ours) - set(known))
        if (close := get_close_matches(name, known, n=1, cutoff=0.8))
    }


def _encoding() -> str:
    """Windows PowerShell writes UTF-16."""
    start = ENV_FILE.read_bytes()[:2] if ENV_FILE.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"


def _env_file_lines() -> list[Binding]:
    """Left to itself, the reader would skip a line that it cannot make sense of."""
    text = ENV_FILE.read_text(_encoding()) if ENV_FILE.is_file() else ""
    lines = list(parse_stream(io.StringIO(text)))
    for line in lines:
        if line.error or (line.key and line.value is None):
            written = line.original.string
            number = line.original.line + written[: len(written) - len(written.lstrip())].count(
                "\n"
            )
            raise StartError(f"Line {number} of .env should read NAME=value.")
    return lines
