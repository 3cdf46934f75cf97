"""Memory that all servers share, and that no one of them can fill."""

from collections import Counter, OrderedDict
from collections.abc import Hashable
from time import monotonic
from typing import Generic, NamedTuple, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class _Slot(NamedTuple):
    server_id: int
    size: int
    expires: float


class SharedCache(Generic[K, V]):
    """A server past its `share` loses its own oldest entries. Past the `total`, the oldest of all go."""

    def __init__(self, *, total: int, share: int, seconds: float) -> None:
        self.total, self.share, self._seconds = total, share, seconds
        self.size = 0
        self._slots: OrderedDict[K, _Slot] = OrderedDict()  # oldest first
        self._values: dict[int, dict[K, V]] = {}  # by server, oldest first
        self._sizes: Counter[int] = Counter()

    def get(self, key: K) -> V | None:
        slot = self._slots.get(key)
        return self._values[slot.server_id][key] if slot and slot.expires > monotonic() else None

    def pop(self, key: K) -> V | None:
        value = self.get(key)
        self._discard(key)
        return value

    def put(self, key: K, value: V, *, server_id: int, size: int = 1) -> None:
        """An entry larger than a share is kept too, as its server's only one."""
        now = monotonic()
        self._discard(key)
        while server_id in self._values and self._sizes[server_id] + size > self.share:
            self._discard(next(iter(self._values[server_id])))
        while self._slots:
            oldest = next(iter(self._slots))
            if self.size + size <= self.total and self._slots[oldest].expires > now:
                break
            self._discard(oldest)
        self._slots[key] = _Slot(server_id, size, now + self._seconds)
        self._values.setdefault(server_id, {})[key] = value
        self._sizes[server_id] += size
        self.size += size

    def _discard(self, key: K) -> None:
        if slot := self._slots.pop(key, None):
            self.size -= slot.size
            self._sizes[slot.server_id] -= slot.size
            del self._values[slot.server_id][key]
            if not self._values[slot.server_id]:
                del self._values[slot.server_id], self._sizes[slot.server_id]
