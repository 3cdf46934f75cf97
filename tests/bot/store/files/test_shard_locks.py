import pytest

from bot.store.files.shard_locks import AlreadyRunning, claim_shards, is_running


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ((None, None), (None, None)),
        ((None, None), (4, [1])),
        ((4, [1]), (4, None)),
        ((4, [0, 1]), (4, [1, 2])),
        ((2, [0]), (4, [2])),
    ],
)
def test_claims_that_could_share_a_server_exclude_each_other(tmp_path, first, second):
    database = tmp_path / "odd.db"
    with claim_shards(database, *first), pytest.raises(AlreadyRunning), claim_shards(database, *second):
        pass
    with claim_shards(database, *second):
        assert is_running(database)
    assert not is_running(database)


def test_other_shards_and_other_databases_are_free(tmp_path):
    database = tmp_path / "odd.db"
    with claim_shards(database, 4, [0, 1]), claim_shards(database, 4, [2]), claim_shards(tmp_path / "other.db"):
        assert len(list(tmp_path.rglob("*.claim"))) == 3


def test_a_claim_garbled_by_a_power_cut_is_cleared(tmp_path):
    (tmp_path / "odd.db-locks").mkdir()
    (tmp_path / "odd.db-locks" / "old.claim").write_bytes(b"\xff" * 4096)
    assert not is_running(tmp_path / "odd.db")
    assert not list(tmp_path.rglob("*.claim"))
