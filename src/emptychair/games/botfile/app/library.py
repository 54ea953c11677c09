"""The shelf of bots: keeping one, finished or not, and taking it out as a file."""

import re
from dataclasses import dataclass

from emptychair.core.checking import Json, dump, load
from emptychair.core.errors import Refusal
from emptychair.core.forms import Editor, Form
from emptychair.core.game import File, Library, Shelf
from emptychair.core.words import slug
from emptychair.games.botfile.app.crib import CRIB
from emptychair.games.botfile.format import limits
from emptychair.games.botfile.format.bot import SUFFIX, Bot, StoredBot, as_written
from emptychair.games.botfile.paper.flowchart import flowchart
from emptychair.games.botfile.paper.print_sheet import print_sheet
from emptychair.games.botfile.samples import SAMPLES
from emptychair.games.botfile.source import Source

_BLANK = """format: 1
name: My bot

questions:
  in_reach: Is an enemy in reach?

turn:
  - first:
      - if: in_reach
        say: Attack the nearest.
      - Move towards the nearest.
"""
# A draft may not even be YAML, so its name is picked out of the text.
_NAME = re.compile(r"^name:[ \"']*([^\r\n\"#]{1,80})", re.MULTILINE)


@dataclass(slots=True)
class Kept:
    """The checked bot is kept beside its text, so that starting a game reads no YAML. A draft has none."""

    name: str
    source: Source
    bot: StoredBot | None = None

    def finished(self) -> Bot:
        if not self.bot:
            raise Refusal(f"“{self.name}” is still a draft.", "Open it, and mend its mistakes.")
        return self.bot


@dataclass(slots=True)
class _Edited:
    source: Source


def name_in(source: Source) -> str:
    found = _NAME.search(source.text)
    return (found[1].strip("' \t") if found else "") or "Unnamed bot"


def _keep(values: Json) -> Kept:
    source = load(_Edited, values).source
    try:
        reading = source.read()
    except Refusal:
        if max(len(source.text), len("".join([*source.sheets, *source.sheets.values()]))) > limits.CHARACTERS:
            raise
        return Kept(name_in(source), source)
    return Kept(reading.bot.name, Source(source.text, reading.sheets), reading.bot)


def _editor(_: Library, kept: Kept | None) -> Form:
    given = {
        "examples": [{"id": each.id, "name": each.name} for each in SAMPLES.values()],
        "crib": dump(CRIB),
    }
    source = dump(kept.source if kept else Source(_BLANK))
    return Form("Bot file", [Editor("source", "", "BotEditor", source, given)])


def _describe(kept: Kept) -> str:
    return kept.bot.about or kept.bot.credit if kept.bot else "A draft, with mistakes still to mend"


def text_file(source: Source) -> File:
    return File(_file_name(name_in(source), SUFFIX), source.text)


def flowchart_file(bot: Bot) -> File:
    return File(_file_name(bot.name, ".svg"), flowchart(bot))


def print_file(bot: Bot) -> File:
    return File(_file_name(bot.name, ".html"), print_sheet(bot))


def _to_share(kept: Kept) -> File:
    """With the rows of its CSV files written in, since it would not open without them."""
    from emptychair.files.yaml import write_yaml  # Playing needs no YAML.

    if not kept.source.sheets:
        return text_file(kept.source)
    whole = Source(write_yaml(as_written(kept.finished())))
    try:
        whole.read()
    except Refusal:
        cure = "Open it, and download its text and each CSV file."
        raise Refusal("With its cards written in, this bot is too large for one file.", cure) from None
    return File(_file_name(kept.name, SUFFIX), whole.text)


def _file_name(name: str, suffix: str) -> str:
    return f"{slug(name) or 'bot'}{suffix}"


SHELF = Shelf(
    "Your bots",
    "bot",
    Kept,
    _editor,
    _describe,
    _keep,
    exports={
        "One file to share": _to_share,
        "Print sheet": lambda kept: print_file(kept.finished()),
        "Flowchart": lambda kept: flowchart_file(kept.finished()),
    },
)
