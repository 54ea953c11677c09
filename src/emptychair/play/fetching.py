"""A request over a store that cannot be read synchronously, as IndexedDB cannot.

A record that has not been fetched unwinds `handle`, as an unanswered question does a procedure. The caller
fetches it and tries again, all within one transaction of its own.
"""

from collections.abc import Iterable
from typing import Any

from emptychair.play.handle import handle

# The log reads steps backwards, so one that misses often gets this many at a time.
READ_AHEAD = 100


class _Missing(BaseException):
    def __init__(self, need: dict[str, Any]) -> None:
        self.need = need


class Exchange:
    def __init__(self, request: str) -> None:
        self._request = request
        self._records: dict[str, bytes] = {}
        self._keys: set[str] = set()
        self._prefixes: list[str] = []
        self._writes: list[tuple[str, bytes | None]] = []

    def attempt(self) -> dict[str, Any]:
        """Gives `reply` and `writes`, or else the `keys` or the `prefix` to `supply` first."""
        try:
            return {"reply": handle(self, self._request), "writes": self._writes}
        except _Missing as missing:
            return missing.need

    def supply(self, found: Iterable[tuple[str, bytes]]) -> None:
        self._records |= {key: bytes(value) for key, value in found}

    def get(self, key: str) -> bytes | None:
        if key not in self._keys and not key.startswith(tuple(self._prefixes)):
            stem, _, last = key.rpartition("/")
            ahead = (
                range(max(int(last) - READ_AHEAD, 0), int(last))
                if last.isdecimal() and len(self._keys) > 2
                else ()
            )
            keys = [key, *(f"{stem}/{number}" for number in ahead)]
            self._keys.update(keys)
            raise _Missing({"keys": keys})
        return self._records.get(key)

    def scan(self, prefix: str) -> list[tuple[str, bytes]]:
        if not prefix.startswith(tuple(self._prefixes)):
            self._prefixes.append(prefix)
            raise _Missing({"prefix": prefix})
        return sorted(record for record in self._records.items() if record[0].startswith(prefix))

    def put(self, key: str, value: bytes | None) -> None:
        self._writes.append((key, value))
