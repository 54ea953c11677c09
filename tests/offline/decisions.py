"""Runs in CPython and, as text, in Pyodide."""

from pathlib import Path

from emptychair.positions.file import decide_all


def decisions(games: Path):
    return {
        f"{path.relative_to(games).as_posix()} {number}": verdict.as_data()
        for path in sorted(games.glob("*/cases/*.yaml"))
        for number, verdict in enumerate(decide_all(path.read_text(encoding="utf-8"), folder=path.parent))
    }
