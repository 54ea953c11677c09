"""The command line."""

import sys

import typer

from emptychair.cli.output import complain
from emptychair.cli.reading import check, decide, rules
from emptychair.cli.serve import serve
from emptychair.cli.simulate import simulate
from emptychair.cli.terminal import play
from emptychair.core.errors import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, play, decide, check, rules, simulate):
    app.command()(command)


@app.callback(invoke_without_command=True)
def default(context: typer.Context) -> None:
    """Plays the absent opponent of a tabletop game. With no command, opens the app."""
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    # A pipe on Windows would otherwise get a code page, which lacks our bars and minus signs.
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    try:
        app(prog_name="emptychair")
    except Refusal as refusal:
        complain(refusal)
        sys.exit(2)
