"""Arguments and flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Files = Annotated[list[Path], typer.Argument(metavar="FILE...")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value a line.")]
Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Keep games here, not in your data folder.")]
