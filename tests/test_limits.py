"""Past a limit the refusal comes under a cap on memory and processor time, which the system enforces."""

import json
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource", reason="Windows has no such caps")

MEGABYTES, SECONDS = 600, 20
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))


def position(game, decide, **table):
    return json.dumps({"game": game, "decide": decide, "table": table})


TOO_MUCH = {
    "size.yaml": ("#" * 30_000_000, "larger than 2 mb"),
    "nesting.yaml": ("[" * 100_000, "nested more than 40"),
    "aliases.yaml": (LAUGHS, "values, counting each alias"),
    "long-aliases.yaml": (f"a: &a {'x' * 500_000}\nb: [{'*a, ' * 4000}]", "characters, counting each alias"),
    "values.yaml": ("- 1\n" * 400_000, "values, counting each alias"),
    "aliases.bot.yaml": (LAUGHS, "values, counting each alias"),
    "nesting.emptychair.json": ("[" * 100_000, "not a whole exported game"),
    "homm3-units.yaml": (
        position("homm3", "rank", bot={f"u{n}": {"card": "boars"} for n in range(500)}),
        "at most 40",
    ),
    "undaunted-map.yaml": (
        position("undaunted", "turn", rows=[" ".join(f"t{n}" for n in range(20_000))]),
        "at most",
    ),
    "legion-units.yaml": (
        position("legion", "pick", units=[{"id": f"u{n}"} for n in range(2000)]),
        "at most",
    ),
    "dun-map.yaml": (position("dun", "order", map=("." * 1000 + "\n") * 1000), "at most"),
    "cpu-seats.yaml": (position("cpu", "setup", legends={f"p{n}": {} for n in range(2000)}), "at most"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS,) * 2)


def test_each_limit_is_refused_by_name_under_the_caps(tmp_path):
    for name, (text, _) in TOO_MUCH.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "emptychair", "check", *TOO_MUCH]
    ran = subprocess.run(
        command, cwd=tmp_path, preexec_fn=cap, capture_output=True, encoding="utf-8", check=False
    )

    assert ran.returncode == 2
    for name, (_, cause) in TOO_MUCH.items():
        assert cause in next(line for line in ran.stderr.splitlines() if line.startswith(name)).lower()
