"""The store as one SQLite table. A request is one transaction, on disk before it is answered."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from emptychair.core.checking import Json
from emptychair.core.errors import Refusal
from emptychair.play.handle import handle


def default_folder() -> Path:
    return user_data_path("emptychair", appauthor=False)


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "emptychair.sqlite"
        self._lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._sql = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            self._sql.execute("PRAGMA journal_mode = WAL")
            self._sql.execute("PRAGMA synchronous = FULL")
            self._sql.execute(
                "CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, value BLOB NOT NULL)"
            )
        except (OSError, sqlite3.Error) as error:
            cure = "It has been left as it is. Move it aside, or choose another folder with --data."
            raise Refusal(f"{self.path} cannot be opened: {error}.", cure) from None

    def handle(self, request: str | bytes) -> str:
        with self.transaction():
            return handle(self, request)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            with self._lock, self._sql:
                self._sql.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise Refusal(
                f"{self.path} could not be used: {error}.", "Your last tap was not saved."
            ) from None

    def request(self, op: str, **args: Json) -> Json:
        """For a caller in this process."""
        reply = json.loads(self.handle(json.dumps({"op": op, **args})))
        if "error" in reply:
            raise Refusal(reply["error"])
        return reply["ok"]

    @property
    def writes(self) -> int:
        """Rises with each record written."""
        return self._sql.total_changes

    def close(self) -> None:
        self._sql.close()

    def get(self, key: str) -> bytes | None:
        row = self._sql.execute("SELECT value FROM records WHERE key = ?", [key]).fetchone()
        return row[0] if row else None

    def scan(self, prefix: str) -> list[tuple[str, bytes]]:
        query = "SELECT key, value FROM records WHERE key >= ? AND key < ? ORDER BY key"
        return self._sql.execute(query, [prefix, prefix + chr(0x10FFFF)]).fetchall()

    def put(self, key: str, value: bytes | None) -> None:
        if value is None:
            self._sql.execute("DELETE FROM records WHERE key = ?", [key])
        else:
            self._sql.execute("INSERT OR REPLACE INTO records VALUES (?, ?)", [key, value])
