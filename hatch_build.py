"""Builds the web client into the package, so that no built file is committed."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Not `deno.find_deno_bin()`, which fails in pip's isolated build.
        if not (deno := shutil.which("deno")):
            raise RuntimeError("deno has no wheel for this platform. Install a wheel built on another.")
        env = {"DENO_TLS_CA_STORE": "system,mozilla", "DENO_NO_UPDATE_CHECK": "1", **os.environ}
        for command in (["install", "--frozen"], ["task", "build"]):
            subprocess.run([deno, *command], cwd=Path(self.root, "web"), env=env, check=True)
