"""The host's settings, from the environment or a `.env` file."""

import os
import re
from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class Settings(BaseSettings):
    """All that the host can set. `.env.example` describes each."""

    model_config = SettingsConfigDict(
        env_prefix="ODDKEEPER_",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=lambda: user_data_path("oddkeeper", appauthor=False) / "oddkeeper.db")
    backup_days: int = Field(default=7, ge=0, le=3650)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @property
    def leads(self) -> bool:
        """Of several processes, the one with shard 0 syncs the commands and makes the backups."""
        return self.shard_ids is None or 0 in self.shard_ids

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, shards: object) -> object:
        if not isinstance(shards, str):
            return shards
        found: set[int] = set()
        for part in re.split(r"[\s,;]+", re.sub(" *- *", "-", shards.strip(" [],"))):
            span = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
            ids = range(int(span[1]), int(span[2] or span[1]) + 1) if span else ()
            if not ids:
                raise ValueError("should be like 0,1 or 0-3")
            found.update(ids)
        return sorted(found)

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("ODDKEEPER_SHARD_IDS needs an ODDKEEPER_SHARD_COUNT above its highest number")
        return self

    @field_validator("database")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        if re.search(r"[\x00-\x1f]", str(path)):
            raise ValueError(
                r"should have no tab or line break, which is what \t, \n and the like become between double quotes. "
                "Leave the quotes out"
            )
        path = Path(str(path).strip())
        if not path.exists():  # a database that is already kept under such a name goes on working
            if os.name != "nt" and re.match(r"[A-Za-z]:[\\/]", str(path)):
                raise ValueError("should be a path on this system, not a Windows one. In Docker, leave it out")
            if re.match(r"\$\w|%\w+%", str(path)):
                raise ValueError("should be written out, since $NAME and %NAME% are not filled in. ~ is your home")
        return path.expanduser().absolute()
