"""Writes docs/rules.md from the rules themselves: `python -m tools.reference`."""

from emptychair.games import catalogue, find_game
from tools.deno import ROOT

PAGE = ROOT / "docs/rules.md"
HEADING = """# Rule reference

Every rule that the bots play by, in our own words. Its source is the bot's **sheet**, the game's
**rule book**, unchecked **general knowledge**, or **our ruling** where those are silent or unclear.
`python -m tools.reference` writes this page from the code.
"""


def reference() -> str:
    lines = [HEADING]
    for about in catalogue().values():
        lines += [f"## {about.name}", "", "| Id | Rule | Source |", "|---|---|---|"]
        lines += [f"| `{rule.id}` | {rule.text} | {rule.source} |" for rule in find_game(about.id).rules]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
