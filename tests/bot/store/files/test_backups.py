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


def test_daily_backups_rotate_and_spare_the_hosts_own(path):
    start, mine = datetime(2030, 1, 1, tzinfo=UTC), backups.folder_of(path) / "odd-manual-2020-01-01.db"
    backups.copy_database(path, mine)
    for day in range(10):
        now = start + timedelta(day, hours=1)
        made = backups.make_daily(path, now)
        os.utime(made, (now.timestamp() - 1,) * 2)
        assert backups.make_daily(path, now) is None
        backups.prune(path, 3, now)
    assert [copy.name for copy in backups.automatic(path)] == [f"odd-2030-01-{day:02}.db" for day in (8, 9, 10)]
    backups.prune(path, 0, now)
    assert list(mine.parent.iterdir()) == [mine]
