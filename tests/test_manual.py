"""The manual's links, commands and examples, run as they are written."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from emptychair.positions.file import decide_all
from tools.reference import PAGE, reference

ROOT = Path(__file__).parents[1]
PAGES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL)


def run(command):
    return subprocess.run(
        [sys.executable, "-m", *shlex.split(command)],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout


def test_every_link_leads_somewhere():
    links = [
        (page, link)
        for page, text in PAGES.items()
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text)
    ]

    assert links
    assert [(page, link) for page, link in links if not ((ROOT / page).parent / link).exists()] == []


def test_the_rule_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m tools.reference"


def test_the_readme_shows_what_its_command_prints():
    command, *shown = blocks("README.md", "console")[0].splitlines()

    assert set(shown) <= set(run(command.removeprefix("$ ")).splitlines())


def test_the_python_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(ROOT / "docs/commands.md"), module_relative=False, encoding="utf-8")

    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("command", blocks("docs/simulation.md", "sh")[0].splitlines())
def test_the_simulation_commands_play_their_games(command):
    assert "200" in run(command)


def test_the_example_position_holds():
    (verdict,) = decide_all(blocks("docs/positions.md", "yaml")[0])

    assert verdict.expect
    assert verdict.miss() is None
