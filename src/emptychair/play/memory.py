"""A store that keeps nothing beyond its own life."""


class MemoryStore:
    def __init__(self) -> None:
        self.records: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | None:
        return self.records.get(key)

    def scan(self, prefix: str) -> list[tuple[str, bytes]]:
        return sorted(record for record in self.records.items() if record[0].startswith(prefix))

    def put(self, key: str, value: bytes | None) -> None:
        if value is None:
            self.records.pop(key, None)
        else:
            self.records[key] = value
