import os
import re
from datetime import UTC, datetime, timedelta

import pytest

from bot.cogs.campaigns.views import erased
from bot.store.files import backups

START = datetime(2030, 1, 1, tzinfo=UTC)


def copy_made(database, ending, when):
    path = backups.folder_of(database) / f"odd-{ending}"
    if not path.exists():
        backups.create_private(path)
        os.utime(path, (when.timestamp(),) * 2)
    return path


@pytest.mark.parametrize("days", [0, 1, 2, 3, 7])
@pytest.mark.parametrize("hour", [0, 23])
def test_a_running_bot_keeps_the_promise_of_forget(tmp_path, days, hour):
    database, erased_at = tmp_path / "odd.db", START + timedelta(hours=hour)
    promised = int(re.search(r"within (\d+) days", "\n".join(erased("Done", days).lines))[1])
    endings = ("2030-01-01.db", "format-3.db", "2030-01-01.db.partial")
    holding_it = [copy_made(database, ending, erased_at) for ending in endings]
    for hours in range(promised * 24):
        now = erased_at + timedelta(hours=hours)
        if days:
            copy_made(database, f"{now:%Y-%m-%d}.db", now)
        backups.prune(database, days, now)
        if hours < 24:
            assert holding_it[1].exists()
    assert not any(path.exists() for path in holding_it)


@pytest.mark.parametrize(("days", "kept"), [(1, 1), (2, 2), (7, 3)])
def test_the_newest_copies_stay_whatever_their_age(tmp_path, days, kept):
    database = tmp_path / "odd.db"
    copies = [copy_made(database, f"2030-01-0{day}.db", START + timedelta(day)) for day in range(1, 6)]
    backups.prune(database, days, START + timedelta(1000))
    assert backups.automatic(database) == copies[-kept:]
