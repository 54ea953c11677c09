"""`emptychair serve`."""

import webbrowser
from typing import Annotated

import typer

from emptychair.cli.flags import Data
from emptychair.cli.output import say
from emptychair.server.database import Database, default_folder


def serve(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8642, if it is free.")
    ] = None,
    data: Data = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Run the app."""
    from emptychair.server import serving  # FastAPI is slow to import, and no other command needs it.
    from emptychair.server.app import create_app

    database, listener = Database(data or default_folder()), serving.listen(port)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    say(f"Empty Chair is at {address}", "bold")
    say(f"Games are kept in {database.path}. Ctrl+C stops it.")
    if not no_browser:
        webbrowser.open(address)
    serving.run(create_app(database), listener)
