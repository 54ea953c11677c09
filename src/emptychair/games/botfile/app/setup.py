"""The library of bots, and starting a game with one."""

from dataclasses import dataclass
from functools import partial

from emptychair.core.checking import Json, dump, load
from emptychair.core.errors import Refusal
from emptychair.core.forms import Choice, Editor, Form, Option, option
from emptychair.core.game import Example, File, Library, Shelf
from emptychair.core.options import Options
from emptychair.core.words import slug
from emptychair.games.botfile.format.bot import SUFFIX, Bot, StoredBot, as_written
from emptychair.games.botfile.format.review import checked
from emptychair.games.botfile.paper.flowchart import flowchart
from emptychair.games.botfile.paper.print_sheet import print_sheet
from emptychair.games.botfile.samples import SAMPLES, sample
from emptychair.games.botfile.source import Source
from emptychair.games.botfile.table import Table

_BLANK = """format: 1
name: My bot

questions:
  in_reach: Is an enemy within its reach?

turn:
  - first:
      - if: in_reach
        say: Attack the nearest enemy.
      - Move towards the nearest enemy.
"""


@dataclass(slots=True)
class Kept:
    """The checked bot is kept beside its text, so that starting a game reads no YAML."""

    name: str
    source: Source
    bot: StoredBot


@dataclass(slots=True)
class _Edited:
    source: Source


def _keep(values: Json) -> Kept:
    source = load(_Edited, values).source
    reading = source.read()
    return Kept(reading.bot.name, Source(source.text, reading.sheets), reading.bot)


def _editor(_: Library, kept: Kept | None) -> Form:
    examples = [{"id": each.id, "name": each.name} for each in SAMPLES.values()]
    source = dump(kept.source if kept else Source(_BLANK))
    return Form("Bot file", [Editor("source", "", "BotEditor", source, {"examples": examples})])


def file_name(bot: Bot, suffix: str) -> str:
    return f"{slug(bot.name) or 'bot'}{suffix}"


SHELF = Shelf(
    "Your bots",
    "bot",
    Kept,
    _editor,
    lambda kept: kept.bot.about or kept.bot.credit,
    _keep,
    exports={
        "Bot file": lambda kept: File(file_name(kept.bot, SUFFIX), kept.source.text),
        "Print sheet": lambda kept: File(file_name(kept.bot, ".html"), print_sheet(kept.bot)),
        "Flowchart": lambda kept: File(file_name(kept.bot, ".svg"), flowchart(kept.bot)),
    },
)


def setup(library: Library) -> Form:
    own = [
        Option(as_written(kept.bot), kept.name, "From your library", "Your bots") for kept in library("bots")
    ]
    bots = own + [option(each, "Examples") for each in SAMPLES.values()]
    return Form("New game", [Choice("bot", "Bot", bots, bots[0].value, "bots")], "Start")


def start(_: Options, bot: Json) -> Table:
    """`bot` is an example's id, or a whole bot. The table keeps it, whatever later happens to the file."""
    try:
        chosen = sample(bot).read().bot if isinstance(bot, str) else checked(bot)
    except Refusal as refusal:
        raise refusal.under("bot") from None
    return Table(chosen, begun=not (chosen.settings or chosen.setup))


EXAMPLES = [
    Example[Table, Options](f"Try {each.name}", each.note, partial(start, bot=each.id))
    for each in SAMPLES.values()
]
