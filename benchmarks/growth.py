"""Time and memory for a job ten times as large, as ratios."""

import json
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from time import process_time

import emptychair
from tests.support.sitting import Sitting

AMBUSH = (Path(__file__).parents[1] / "examples/ambush.yaml").read_text(encoding="utf-8")
Job = Callable[[], object]


def decide(position: dict[str, object]) -> Job:
    def job() -> None:
        (result,) = emptychair.decide(json.dumps(position))
        assert result.get("orders"), result

    return job


def positions_in_a_file(times: int) -> Job:
    return lambda: emptychair.decide("---\n".join([AMBUSH] * 20 * times))


def fields_on_a_heroes_map(times: int) -> Job:
    fields = {f"f{n}": {"tile": f"t{n // 7}", "next": [f"f{n - 1}"][:n]} for n in range(100 * times)}
    map = {"hero": "f0", "player_town": f"f{100 * times - 1}", "fields": fields}
    return decide({"game": "homm3", "decide": "hero-turn", "table": {"map": map}})


def tiles_on_an_undaunted_map(times: int) -> Job:
    rows = [". " * (y % 2) + " ".join(f"t{x}x{y}" for x in range(2 * times)) for y in range(5)]
    ai = {"units": {"rifleman-a": "t0x0", "scout-a": "t0x0"}, "row": ["rifleman-a", "scout-a"]}
    table = {
        "rows": rows,
        "objectives": {f"t{2 * times - 1}x4": 3},
        "ai": ai,
        "human": {"units": {"scout-a": "t1x4"}},
    }
    return decide({"game": "undaunted", "decide": "turn", "options": {"ties": "first"}, "table": table})


def units_in_a_legion_battle(times: int) -> Job:
    units = [
        {"id": f"u{n}", "ref": "stormtroopers", "side": ("bot", "player")[n % 2]} for n in range(8 * times)
    ]
    return decide({"game": "legion", "decide": "activate", "with": {"unit": "u0"}, "table": {"units": units}})


def steps_exported_and_restored(times: int) -> Job:
    sitting = Sitting().example("homm3")
    for _ in range(100 * times):
        sitting.tap("settings")
    return lambda: Sitting().request("restore", text=sitting.request("back-up")["text"])


def measure(job: Job) -> tuple[float, int]:
    seconds = []
    for _ in range(3):
        started = process_time()
        job()
        seconds.append(process_time() - started)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


def main() -> None:
    for sized in (
        positions_in_a_file,
        fields_on_a_heroes_map,
        tiles_on_an_undaunted_map,
        units_in_a_legion_battle,
        steps_exported_and_restored,
    ):
        (time, memory), (more_time, more_memory) = measure(sized(1)), measure(sized(10))
        name = sized.__name__.replace("_", " ")
        print(f"{name:30} time ×{more_time / time:.1f}, memory ×{more_memory / memory:.1f}")
