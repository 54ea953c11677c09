"""The manual's links, commands and examples, run as they are written."""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import emptychair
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


def test_every_anchor_is_a_heading():
    def headings(path):
        found = re.findall("^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in found]

    anchors = [
        ((ROOT / page).parent / file if file else ROOT / page, anchor)
        for page, text in PAGES.items()
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", text)
    ]

    assert anchors
    assert [(path, anchor) for path, anchor in anchors if anchor not in headings(path)] == []


def test_the_rule_reference_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run: python -m tools.reference"


def test_the_readme_shows_what_its_command_prints():
    command, *shown = blocks("README.md", "console")[0].splitlines()

    assert set(shown) <= set(run(command.removeprefix("$ ")).splitlines())


def test_the_python_examples_give_what_they_show():
    failed, tried = doctest.testfile(str(ROOT / "docs/commands.md"), module_relative=False, encoding="utf-8")

    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize(
    "command",
    [
        line
        for page in PAGES
        for block in blocks(page, "sh")
        for line in re.findall("emptychair simulate .*", block)
    ],
)
def test_the_simulation_commands_play_their_games(command):
    printed = run(re.sub(r"--games \d+", "--games 7", command))

    assert re.search(r"^(\w+: )?7 games|^\w+,7,", printed, re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if "/games/" in page and blocks(page, "yaml")])
def test_each_games_example_position_can_be_decided(page):
    (result,) = emptychair.decide(blocks(page, "yaml")[0])

    assert result.get("orders") or result.get("ask"), result


def test_the_example_position_holds():
    (verdict,) = decide_all(blocks("docs/positions.md", "yaml")[0])

    assert verdict.expect
    assert verdict.miss() is None
