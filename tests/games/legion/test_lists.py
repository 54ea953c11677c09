import json
from pathlib import Path

import pytest

from emptychair.core.checking import dump, load
from emptychair.core.errors import Refusal
from emptychair.games.legion import catalogue
from emptychair.games.legion.app.figures import Figures
from emptychair.games.legion.app.shelves import describe_army, sample
from emptychair.games.legion.lists import looks_like_a_list, read_list, remarks
from emptychair.games.legion.units import Unit
from emptychair.play.checking import check_file

LISTS = Path(__file__).parent / "lists"


def read(name):
    return read_list((LISTS / name).read_text(encoding="utf-8"))


def test_tabletop_simulator_json_gives_units_by_name_and_title():
    army = read("empire.tts.json")

    assert (army.name, army.points, army.faction, len(army.units)) == ("Garrison patrol", 498, "empire", 6)
    assert (army.units[0].ref, army.units[0].free) == ("darth-vader-commander", ["dodge"])
    assert (army.units[1].upgrades, army.units[1].minis) == (["dlt-19-stormtrooper", "stormtrooper"], 6)
    assert len(army.battle_deck) == 12
    assert remarks(army) == []


def test_legion_hq_text_gives_copies_and_aliases():
    army = read("separatists.legionhq.txt")

    assert (army.name, army.points) == ("Roger roger", 505)
    assert [(unit.ref, unit.points) for unit in army.units] == [
        ("count-dooku", 215),
        ("b1-battle-droids", 59),
        ("b1-battle-droids", 59),
        ("b2-super-battle-droids", 92),
        ("droidekas", 80),
    ]
    assert remarks(army) == []


def test_plain_text_takes_upgrades_from_the_next_line_and_the_faction_from_the_rest():
    army = read("rebels.plain.txt")

    assert (army.points, [unit.points for unit in army.units]) == (497, [175, 69, 62, 40, 76, 75])
    assert (army.units[0].ref, army.units[-1].ref) == ("luke-skywalker-commander", "at-rt-rebel")
    assert [unit.minis for unit in army.units] == [1, 6, 5, 4, 5, 1]
    assert remarks(army) == []


@pytest.mark.parametrize(
    ("text", "ref"),
    [
        ("Operatives:\n - Darth Vader = 160", "darth-vader-operative"),
        ("Commanders:\n - Darth Vader = 175", "darth-vader-commander"),
        ("AT-RT (55)\nPhase I Clone Troopers (52)", "at-rt-republic"),
        ("PADME  amidala (90)", "padme-amidala"),
        ("Scout Troopers (48)", "scout-troopers"),
        ("Scout Troopers (Strike Team) (20 + 0 = 20)", "scout-troopers-strike-team"),
        ("r2d2\nRebel Troopers", "r2-d2-rebel"),
        ("Scout Troopers (Strike Team)", "scout-troopers-strike-team"),
        ("Darth Vader (Operative)", "darth-vader-operative"),
    ],
)
def test_namesakes_are_split_and_spelling_is_forgiven(text, ref):
    assert read_list(text).units[0].ref == ref


def test_an_unknown_name_is_a_blank_unit_or_a_reminder():
    army = read_list("Heavy:\n - Moon {Walker} (99): Big Gun (1) = 100\n - AT-ST (150): Cup Holder (2) = 152")
    blank, walker = army.units

    assert (blank.name, blank.rank, blank.points, blank.weapons) == ("Moon {Walker}", "heavy", 100, [])
    assert (walker.ref, walker.reminders) == ("at-st", ["Cup Holder"])
    assert len(remarks(army)) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary", "No unit"),
        ('{"units": [', "not whole JSON"),
        (json.dumps({"units": [{"upgrades": []}]}), "missing"),
        ("99x Stormtroopers (44)", "40 at most"),
        ("x" * 50_001, "characters"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_no_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_list(text)


@pytest.mark.parametrize("path", sorted(LISTS.iterdir()), ids=lambda path: path.name)
def test_check_knows_a_list(path):
    assert check_file(path.name, path.read_text(encoding="utf-8")).kind == "a Legion army list"


def test_check_leaves_other_files_alone():
    assert not looks_like_a_list("", "steps:\n  - set gold = 3\n")
    assert not looks_like_a_list("", (LISTS.parent / "cases/contract.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["rebels", "empire"])
def test_a_sample_army_is_800_points_by_our_own_table(name):
    priced = [
        load(Unit, {"id": "u", "ref": u.ref, "upgrades": u.upgrades}).points for u in sample(name).units
    ]

    assert (sum(priced), sample(name).points, remarks(sample(name))) == (800, 800, [])


def test_every_unit_and_upgrade_passes_through_the_editor_unchanged():
    given = [{"ref": ref} for ref in catalogue.units()] + [{"upgrades": [id]} for id in catalogue.upgrades()]
    for unit in (load(Unit, {"id": "unit", **each}) for each in given):
        assert dump(load(Figures, dump(Figures.of(unit))).as_unit()) == dump(unit)


def summary(army):
    return [(unit.ref or unit.name, unit.upgrades, unit.points) for unit in army.units]


@pytest.mark.parametrize("path", sorted(LISTS.iterdir()), ids=lambda path: path.name)
@pytest.mark.parametrize(
    "retype",
    [
        lambda text: f"```\n{text}\n```",
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "\n".join(f"  {line} " for line in text.splitlines()),
    ],
    ids=["fenced", "from Windows", "indented"],
)
def test_a_list_survives_being_passed_around(path, retype):
    text = path.read_text(encoding="utf-8")

    assert check_file(path.name, retype(text)).understood == dump(read_list(text))


@pytest.mark.parametrize(
    "text",
    [
        "Stormtroopers (44 + 22 = 66) x2, the grey ones\n- DLT-19 Stormtrooper (22)",
        "2X Stormtroopers (66 pts)\nDLT-19 Stormtrooper (22 pts)",
        "**Corps**\n* 2× Stormtroopers (66)\n* DLT-19 Stormtrooper (22)",
        "2× Stormtroopers (44): DLT-19 Stormtrooper (22) = 132 (painted)",
        " - 2× Stormtroopers (44): DLT-19 Stormtrooper (22)",
        "132/800 (2 activations)\n2× Stormtroopers (DLT-19 Stormtrooper)\n - Loadout: (Stormtrooper)",
        "Commands: Ambush (1)\nPush (2)\n2x Stormtroopers (66)\n--DLT-19 Stormtrooper (22)",
        "Darth Vader\n132/800\nCorps:\n - 2× Stormtroopers (44): DLT-19 Stormtrooper (22) = 132",
    ],
)
def test_two_squads_however_they_are_typed(text):
    army = read_list(text)

    assert summary(army) == [("stormtroopers", ["dlt-19-stormtrooper"], 66)] * 2
    assert (army.points, remarks(army)) == (132, [])


def test_a_loadout_card_is_not_equipped():
    army = read_list(" - Cassian Andor (90): Hunter (6)/Duck and Cover (4), Recon Intel (2) = 98")

    assert summary(army) == [("cassian-andor", ["hunter", "recon-intel"], 98)]


@pytest.mark.parametrize(
    "text",
    ["Operative:\n - R2-D2 = 45\nCounterparts:\n - C-3PO = 15", "R2-D2 (45)\nC-3PO (15)", "R2-D2\nC-3PO"],
)
def test_a_counterpart_joins_its_unit(text):
    assert summary(read_list(text)) == [("r2-d2-rebel", ["c-3po"], 60)]


@pytest.mark.parametrize("total", ["Total: 1,000 points", "1,000/1,000", "1000 pts", "Total = 1000"])
def test_a_total_may_have_four_figures(total):
    assert read_list(f"Stormtroopers (44)\n{total}\nCommands: Push").points == 1000


def test_a_line_that_is_left_out_is_named():
    army = read_list("Stormtroopers (44)\nMoon Walker\n-----")

    assert remarks(army) == ["This line was left out: “Moon Walker”"]


def test_two_units_on_a_line_are_not_taken_for_the_first():
    assert "not in our table" in remarks(read_list("Stormtroopers (44), Snowtroopers (44)"))[0]


def test_points_in_json_may_be_text():
    assert read_list('{"points": "44", "armyFaction": null, "units": [{"name": "AT-ST"}]}').points == 44


def test_upgrades_may_follow_plus_signs():
    army = read_list("2x Rebel Troopers + Z-6 Trooper + Impact Grenades")

    assert [(unit.ref, unit.upgrades) for unit in army.units] == [
        ("rebel-troopers", ["z-6-trooper", "impact-grenades"])
    ] * 2


def test_an_armys_summary_quotes_the_lines_left_out():
    assert describe_army(read_list("AT-RT\nRebel Trooprs")).endswith("Left out: “Rebel Trooprs”")
