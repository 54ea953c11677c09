"""The screen: the heroes' turn and the creatures' queue by turns, with or without the map."""

from collections.abc import Sequence

from emptychair.core.screen import Action, Note, Panel, Queue, Roster, Scene, Thing, action
from emptychair.core.trace import Order
from emptychair.core.words import capital, fill, listed, those_that_apply
from emptychair.games.dun.app import pieces, rounds
from emptychair.games.dun.app.arrivals import plain_name
from emptychair.games.dun.app.board import board
from emptychair.games.dun.app.drawing import unplaced
from emptychair.games.dun.figures import Creature, Figure
from emptychair.games.dun.options import Options
from emptychair.games.dun.table import Declared, Table

_ARRIVE = action("Creatures arrive", "arrive", _icon="plus")
_ADD_HEROES = action("Add heroes", "add-heroes", _icon="plus")
_FIGHT_OVER = action("Fight over", "fight-over")
_NO_MAP = action("Play on without the map", "put-the-map-away")
_FILL_IN = action("Fill in the blank figures", "fill-in")
# How many kinds of creature have a button for more.
_RECENT = 6


def screen(table: Table, _: Options, orders: Sequence[Order]) -> Scene:
    queue = sorted(rounds.waiting(table), key=lambda creature: creature.id != table.acting)
    theirs = table.stage == "creatures"
    acting = table.creatures.get(table.acting or (orders[0].fields.get("actor", "") if orders else ""))
    panels: list[Panel] = [board(table, acting, orders)] if table.map is not None else []
    if theirs and queue:
        panels.append(Queue("Still to act", [_in_queue(c, due=c is queue[0]) for c in queue]))
    if not theirs and (reactions := _reactions(table)):
        panels.append(Note(reactions, "The creatures react"))
    panels += _rosters(table)

    prompt, moves = _dock(table, queue)
    fighting = bool(rounds.standing(table) and rounds.party(table))
    where = f"Round {table.round} · {table.stage}" if table.creatures else "Exploring"
    return Scene(
        where,
        panels,
        prompt,
        moves,
        _menu(table, fighting=fighting),
        may_end=not fighting and not unplaced(table),
    )


def _dock(table: Table, queue: list[Creature]) -> tuple[str, list[Action]]:
    if not table.heroes:
        return "Who is in the party?", [_ADD_HEROES]
    if table.map is not None and not table.dungeon.grid.floor:
        return "Pick Room, and drag to draw the first one.", [_NO_MAP if table.creatures else _ARRIVE]
    if not any(hero.standing for hero in table.heroes.values()):
        return "Every hero is knocked out.", [_FIGHT_OVER]
    if not table.creatures:
        return _placing(table) or "Explore until something stirs.", [_ARRIVE]
    if not any(creature.standing for creature in table.creatures.values()):
        return "No creature is left standing.", [_FIGHT_OVER, _ARRIVE]
    if not rounds.standing(table) or not rounds.party(table):
        return _placing(table), [_ARRIVE]

    if not queue:
        onward = action("Heroes' turn" if table.stage == "creatures" else "Next round", "next-round")
    else:
        onward = action(
            f"Next: {queue[0].name}" if table.stage == "creatures" else "Creatures' turn", "proceed"
        )
    if blow := rounds.open_blow(table):
        return _outcomes(blow, onward if table.stage == "creatures" else None)
    if table.stage == "creatures":
        return _placing(table), [onward]
    charges = [action("A hero charges", "hero-charges")] if rounds.shooters(table) else []
    if table.map is None:
        return "Play the heroes, and note the wounds here.", [onward, *charges]
    return _placing(table) or "Play the heroes. To move one, tap it and then its square.", [onward, *charges]


def _placing(table: Table) -> str:
    if not (beside := unplaced(table)):
        return ""
    rest = " {count} more {count:waits/wait} below the map." if beside[1:] else ""
    return fill(
        "Pick Place, and tap a square for {first}." + rest, {"first": beside[0], "count": len(beside) - 1}
    )


def _outcomes(blow: Declared, onward: Action | None) -> tuple[str, list[Action]]:
    roll = action("Roll for me", "roll-it")
    if blow.kind == "spell":  # Its mana hangs on the answer, so it cannot be passed over.
        return "Roll the spell.", [action("It works", "it-works"), action("It fails", "it-fails"), roll]
    hits = action("It hits", "it-works")
    if onward is None:  # A defensive shot: the heroes' turn goes on after it.
        return "Roll the shot.", [action("It misses", "it-fails"), hits, roll]
    return "Roll the attack. If it misses, go on.", [onward, hits, roll]


def _in_queue(creature: Creature, *, due: bool) -> Thing:
    tap = action(f"Activate {creature.name} now", "proceed", creature=creature.id)
    return Thing(**pieces.looks(creature, due=due), tap=tap)


def _reactions(table: Table) -> list[str]:
    lines = [
        (rounds.shooters(table), "{who} {who:shoots/shoot} a charging hero in sight and range."),
        (rounds.dispellers(table), "{who} {who:tries/try} to dispel every spell."),
        (rounds.standing(table), "No creature pushes when it wins as the defender."),
    ]
    return [fill(text, {"who": who}) for who, text in lines if who]


def _rosters(table: Table) -> list[Panel]:
    """The side about to be wounded comes first. The fallen keep their rows, so none moves under a finger."""
    kinds = [creature.kind for creature in table.creatures.values()]
    creatures: list[Figure] = sorted(table.creatures.values(), key=lambda each: kinds.index(each.kind))
    sides = [("Heroes", list(table.heroes.values())), ("Creatures", creatures)]
    if table.stage == "heroes":
        sides.reverse()
    rosters: list[Panel] = [pieces.roster(table, title, figures) for title, figures in sides if figures]
    more = _more_of_a_kind(table)
    return [*rosters, Roster("Reinforcements", [], [*more, _ARRIVE])] if more else rosters


def _more_of_a_kind(table: Table) -> list[Action]:
    recent = list(table.kinds.items())[-_RECENT:]
    return [action(f"More: {plain_name(card)}", "arrive-again", kind=id) for id, card in recent]


def _menu(table: Table, *, fighting: bool) -> list[Action]:
    offered: list[tuple[object, Action]] = [
        (table.creatures, _FIGHT_OVER),
        (True, _ARRIVE),
        *((True, more) for more in _more_of_a_kind(table)),
        (True, _ADD_HEROES),
        (fighting, action("Roll a hero's attack", "hero-attacks")),
        (fighting and rounds.dispellers(table), action("A hero casts", "hero-casts")),
        (fighting, action("A creature wins as defender", "creature-parries")),
        (any(f.standing and f.unknown for f in table.figures()), _FILL_IN),
        (True, action("Round and quest target", "change-fight")),
        (table.map is None, action("Draw a map", "take-up-the-map")),
        (table.map is not None, _NO_MAP),
    ]
    return those_that_apply(offered)


def checklist(table: Table) -> list[str]:
    lines = [f"{capital(figure.name)}: {_state(table, figure)}" for figure in table.figures()]
    return [f"Round {table.round}, the {table.stage}' turn", *lines] if table.creatures else lines


def _state(table: Table, figure: Figure) -> str:
    if not figure.standing:
        return "knocked out"
    facts = [
        figure.at and f"on {figure.at}",
        fill("{count} {count:wound/wounds}", {"count": figure.wounds}) if figure.wounds else "unhurt",
        *(mark.label for mark in pieces.marks(table, figure)),
        isinstance(figure, Creature) and figure.spells and figure.mana is not None and f"{figure.mana} mana",
        figure.acted and "has acted",
    ]
    return listed(fact for fact in facts if isinstance(fact, str))
