import os
from pathlib import Path

import pytest

from bot.hosting.reading_settings import read_settings
from bot.settings import Settings
from rules.refusal import Refusal


@pytest.fixture(autouse=True)
def empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("DISCORD_", "ODDKEEPER_")):
            monkeypatch.delenv(name)


@pytest.mark.parametrize("typed", ["0,1,2", "0-2", " 2, 0 1,", "[0, 1, 2]", "0 - 2"])
def test_shards_as_they_are_typed(monkeypatch, typed):
    monkeypatch.setenv("ODDKEEPER_SHARD_IDS", typed)
    assert Settings(shard_count=3).shard_ids == [0, 1, 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ODDKEEPER_DATABSE=x.db", "Did you mean ODDKEEPER_DATABASE?"),
        ("oddkeeper_backups=3", "Did you mean ODDKEEPER_BACKUP_DAYS?"),
        ("ODKEEPER_DATABASE=x.db", "Did you mean ODDKEEPER_DATABASE?"),
        ("BACKUP_DAYS=3", "Did you mean ODDKEEPER_BACKUP_DAYS?"),
        ("DISCORD_TOKN=hush", "Did you mean DISCORD_TOKEN?"),
        ("ODDKEEPER_COLOUR=red", "The settings are DISCORD_TOKEN, ODDKEEPER_DATABASE"),
        (r'ODDKEEPER_DATABASE="C:\temp\new.db"', "ODDKEEPER_DATABASE should have no tab or line break"),
        (r'ODDKEEPER_DATABASE="C:\games\"', "ODDKEEPER_DATABASE in .env can't be read"),
        ("ODDKEEPER_DATABASE=$HOME/x.db", "not filled in"),
        (r"ODDKEEPER_DATABASE=%APPDATA%\x.db", "not filled in"),
        ("DISCORD_TOKEN: hush", "DISCORD_TOKEN in .env can't be read"),
        ("set DISCORD_TOKEN=hush", "DISCORD_TOKEN in .env can't be read"),
        ("DISCORD_TOKEN=“hush”", "DISCORD_TOKEN has quotes"),
        ("DISCORD_TOKEN=hush\nDISCORD_TOKEN=", "sets DISCORD_TOKEN twice"),
        ("ODDKEEPER_BACKUP_DAYS=a week", "ODDKEEPER_BACKUP_DAYS should be a valid integer"),
    ],
)
def test_what_would_be_ignored_or_misread_is_refused(text, cause):
    Path(".env").write_text(text, encoding="utf-8")
    with pytest.raises(Refusal) as refusal:
        read_settings()
    assert cause in str(refusal.value)
    assert "hush" not in str(refusal.value).lower()


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("DISCORD_TOKEN", '"hush"', "DISCORD_TOKEN has quotes.*--env-file"),
        ("ODDKEEPER_DATABASE", "'/data/x.db'", "ODDKEEPER_DATABASE has quotes"),
        ("ODDKEEPER_DATABASE", r"C:\games\x.db", "not a Windows one"),
        ("ODDKEEPER_SHARDS", "2", "no setting called ODDKEEPER_SHARDS"),
    ],
)
def test_values_as_docker_passes_them(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    with pytest.raises(Refusal, match=cause):
        read_settings()


def test_other_programs_settings_and_comments_are_left_alone(tmp_path):
    lines = ["My settings", "DISCORD_TOKEN=", "DISCORD_TOKEN='hush'", "DISCORD_TOKEN2=x", "# ODDKEEPER_OLD=1"]
    Path(".env").write_text("\n".join([*lines, "DATABASE_URL=x", r"ODDKEEPER_DATABASE=my games\new.db"]))
    settings = read_settings()
    assert (settings.token.get_secret_value(), settings.database) == ("hush", tmp_path / r"my games\new.db")


def test_the_extension_that_notepad_adds_is_named():
    Path(".env.txt").write_text("DISCORD_TOKEN=hush")
    with pytest.raises(Refusal, match="Rename it"):
        read_settings()
