import pytest

from bot.settings import Settings


@pytest.mark.parametrize("typed", ["0,1,2", "0-2", " 2, 0 1,", "[0, 1, 2]", "0 - 2"])
def test_shards_as_they_are_typed(monkeypatch, typed):
    monkeypatch.setenv("ODDKEEPER_SHARD_IDS", typed)
    assert Settings(shard_count=3).shard_ids == [0, 1, 2]
