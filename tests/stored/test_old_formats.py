"""What players stored with each format must open whole in every later version.

The files in `format-N` were written by the version that had that format, and never change. `summary.json`
is what that version showed of them.
"""

import json
import shutil
from pathlib import Path

import pytest

from emptychair.games import catalogue
from emptychair.play.store import FORMAT
from emptychair.server.database import Database
from tests.support.sitting import RandomPlayer, Sitting

FOLDERS = [Path(__file__).with_name(f"format-{number}") for number in range(1, FORMAT + 1)]
EXPORTS = [path for folder in FOLDERS for path in sorted(folder.glob("*.emptychair.json"))]


def shown_of_game(sitting, save):
    view = sitting.show("open", save=save).view
    log = [entry["label"] for entry in sitting.request("log", save=save)["entries"]]
    return {
        "game": view.about.id,
        "orders": sitting.said,
        "question": view.question and view.question.text,
        "redo": view.redo,
        "log": log,
    }


def shown_of_library(sitting):
    covers = {game: sitting.request("cover", game=game) for game in catalogue()}
    return {
        f"{game}/{shelf['id']}": [item["name"] for item in shelf["items"] if not item["damaged"]]
        for game, cover in covers.items()
        for shelf in cover["shelves"]
        if shelf["items"]
    }


def shown(sitting):
    games = {save["save"]: shown_of_game(sitting, save["save"]) for save in sitting.request("home")["saves"]}
    return {"games": games, "library": shown_of_library(sitting)}


def summary_in(folder):
    return json.loads((folder / "summary.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_database_opens_whole(folder, tmp_path):
    shutil.copy(folder / "emptychair.sqlite", tmp_path)

    assert shown(Sitting(Database(tmp_path))) == summary_in(folder)


@pytest.mark.parametrize("path", EXPORTS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_an_export_opens_whole_and_plays_on(path):
    sitting, stored = Sitting(), summary_in(path.parent)
    assert sitting.request("restore", text=path.read_text(encoding="utf-8"))["refused"] == []
    if path.name.startswith("library"):
        assert shown_of_library(sitting) == stored["library"]
        return

    ((save, game),) = shown(sitting)["games"].items()
    assert game == stored["games"][save]
    RandomPlayer(sitting, seed=1, meddling=0).play(10)
    while sitting.view.undo:
        sitting.tap("undo")
    assert [entry["label"] for entry in sitting.request("log", save=save)["entries"]] == game["log"][-1:]
