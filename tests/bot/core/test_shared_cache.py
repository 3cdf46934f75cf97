from bot.core import shared_cache
from bot.core.shared_cache import SharedCache


def test_a_busy_server_loses_only_its_own_oldest():
    cache = SharedCache(total=20, share=6, seconds=60)
    cache.put("quiet", "kept", server_id=1)
    for number in range(100):
        cache.put(number, number, server_id=2, size=2)
    assert cache.get("quiet") == "kept"
    assert [number for number in range(100) if cache.get(number) is not None] == [97, 98, 99]
    cache.put("long", "alone", server_id=2, size=9)
    assert (cache.get("long"), cache.get(99), cache.get("quiet")) == ("alone", None, "kept")


def test_many_servers_stay_within_the_total():
    cache = SharedCache(total=20, share=6, seconds=60)
    for number in range(100):
        cache.put(number, number, server_id=number, size=2)
    assert [number for number in range(100) if cache.get(number) is not None] == list(range(90, 100))


def test_entries_expire_unless_put_again(monkeypatch):
    cache = SharedCache(total=20, share=6, seconds=60)
    for now, key in ((0, "old"), (0, "renewed"), (50, "renewed")):
        monkeypatch.setattr(shared_cache, "monotonic", lambda now=now: now)
        cache.put(key, key, server_id=1)
    monkeypatch.setattr(shared_cache, "monotonic", lambda: 70)
    assert cache.get("old") is None
    cache.put("new", "new", server_id=2)
    assert cache.size == 2
    assert (cache.pop("renewed"), cache.pop("renewed")) == ("renewed", None)
