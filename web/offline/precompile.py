"""Rewrites each staged zip with x.pyc in place of x.py, so that Python boots far sooner."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# Flags that say "never compare with the source", and a blank hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

for path in Path("/staged/sources").glob("*.zip"):
    with ZipFile(path) as sources, ZipFile(f"/staged/public/python/{path.name}", "w") as compiled:
        for name in sorted(sources.namelist()):
            data = sources.read(name)
            if name.endswith(".py"):
                name, data = (
                    f"{name}c",
                    HEADER + marshal.dumps(compile(data, name, "exec", dont_inherit=True)),
                )
            # A bare ZipInfo has no date, so the same sources give the same file and no needless update.
            compiled.writestr(ZipInfo(name), data, ZIP_DEFLATED)
