"""Runs deno, the project's only JavaScript runtime, from its wheel."""

import os
import subprocess
from pathlib import Path

from deno import find_deno_bin

ROOT = Path(__file__).parents[1]


def deno(*words: str, folder: str = "web", feed: str | None = None) -> str:
    """With `feed` as its input it gives its output; without, that is shown."""
    env = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
    output = None if feed is None else subprocess.PIPE
    command = [find_deno_bin(), *words]
    return subprocess.run(
        command, cwd=ROOT / folder, env=env, input=feed, stdout=output, encoding="utf-8", check=True
    ).stdout
