"""Opening a combat from the scenario's hub."""

from collections.abc import Sized
from typing import Annotated, Literal

from pydantic import Field

from emptychair.core.errors import Refusal, look_up
from emptychair.core.words import COLOURS, Word, slug, unused
from emptychair.games.homm3 import muster, rules, siege
from emptychair.games.homm3.battlefield import MIDDLE, Army
from emptychair.games.homm3.cards import CARDS
from emptychair.games.homm3.chance import AI_DECK, NEUTRAL_DECK
from emptychair.games.homm3.decks import AI_CARDS
from emptychair.games.homm3.options import Turn
from emptychair.games.homm3.scenario import Level, Recruit, Rival, Scenario, enlist
from emptychair.games.homm3.table import Table
from emptychair.games.homm3.units import Unit

Fielded = Annotated[list[Recruit], Field(max_length=5)]


def scenario_of(table: Table) -> Scenario:
    if not table.scenario:
        raise Refusal("This needs a scenario in progress.")
    return table.scenario


def join(table: Table, army: Army, recruit: Recruit) -> Unit:
    """Adds a unit to the combat. Identical units of one army get colours."""
    unit = enlist(recruit)
    unit.army, unit.id = (
        army,
        unused(slug(unit.title) or "unit", {*table.bot, *table.player, *table.defeated}),
    )
    table.army(army)[unit.id] = unit
    twins = [other for other in table.army(army).values() if other.title == unit.title]
    for twin in twins if len(twins) > 1 else []:
        twin.colour = twin.colour or next((c for c in COLOURS if c not in [t.colour for t in twins]), "")
    if army == "player" and table.scenario and not unit.is_tower:
        table.scenario.fielded[unit.id] = recruit
    return unit


def fight_neutrals(
    turn: Turn, table: Table, level: Level, hero_level: Level, units: Fielded, board: bool, bank: Fielded
) -> None:
    _on_the_map(table).level = hero_level
    counts = {} if bank else muster.neutral_army(turn, table, level, hero_level)
    if bank or counts:
        _check_fielded(units)  # Before any guard is asked for, while the form is still open.
        _open(turn, table, units, bank or _draw_guards(turn, counts), board)


def fight_hero(
    turn: Turn,
    table: Table,
    rival: str,
    attacker: Army,
    walls: Literal["none", "walls", "tower"],
    hero_level: Level,
    units: Fielded,
    board: bool,
) -> None:
    scenario = _on_the_map(table)
    foe = look_up(scenario.rivals, rival, "AI hero")
    _check_fielded(units)
    scenario.level, scenario.rival, scenario.siege, scenario.march = hero_level, rival, walls != "none", None
    table.enemy, table.attacker = "hero", attacker
    army = list(foe.hero.army)
    if foe.hero.guards is not None:
        level = min(hero_level + 1, 6) if foe.hero.guards else hero_level
        army += _draw_guards(turn, muster.neutral_army(turn, table, level))
    deal_decks(turn, table, foe)
    _open(turn, table, units, army, board)
    if walls == "tower":
        tower = join(table, table.defender, "arrow-tower:neutral")
        turn.order("place-tower", rules.SIEGE_TOWER, "Put {actor} beside the board.", actor=tower)


def _on_the_map(table: Table) -> Scenario:
    scenario = scenario_of(table)
    if scenario.stage != "map":
        raise Refusal("A combat is already in progress.")
    return scenario


def _check_fielded(units: Sized) -> None:
    if not units:
        raise Refusal("You have no units in this combat.", "Add at least one.")


def deal_decks(turn: Turn, table: Table, rival: Rival) -> None:
    hero = rival.hero
    if rival.deck is None:
        counts = {"might": hero.might, "magic": hero.magic, "skill": hero.skill_cards}
        designs = {type: [card.id for card in AI_CARDS.values() if card.type == type] for type in counts}
        rival.deck = [
            turn.pick("deal", designs[type]) for type, count in counts.items() for _ in range(count)
        ]
    table.ai_deck, table.spell_deck, table.skill = list(rival.deck), list(hero.spells), hero.skill
    if turn.is_real(AI_DECK) and rival.deck:
        text = "Shuffle the AI deck of {_rival}: {_might} Might, {_magic} Magic and {_skill} Skill."
        turn.order(
            "shuffle",
            rules.CARD_DRAW,
            text,
            _rival=rival,
            _might=hero.might,
            _magic=hero.magic,
            _skill=hero.skill_cards,
        )


def _draw_guards(turn: Turn, counts: dict[str, int]) -> list[Recruit]:
    guards: list[Recruit] = []
    total = sum(counts.values())
    for tier, count in counts.items():
        deck = [
            Word(card.id, card.name)
            for card in CARDS.values()
            if card.towns.get("neutral") == "neutral" and card.faces["neutral"].tier == tier
        ]
        source = NEUTRAL_DECK.copy(f"neutral-deck-{tier}", f"{tier} neutral units")
        for _ in range(count):
            which = f"guard {len(guards) + 1} of {total}" if total > 1 else ""
            guards.append(f"{turn.draw(source, deck, purpose=which).id}:neutral")
    return guards


def call_up(scenario: Scenario, recruits: list[Recruit]) -> None:
    """Takes these out of the waiting army. A Pack picked in place of its Few is the same card, flipped."""

    def card(recruit: Recruit) -> tuple[str, bool]:
        unit = enlist(recruit)
        return unit.title, unit.side.startswith(("few", "pack"))

    changed = []
    for recruit in recruits:
        if recruit in scenario.army:
            scenario.army.remove(recruit)
        else:
            changed.append(recruit)
    for recruit in changed:
        if same := [waiting for waiting in scenario.army if card(waiting) == card(recruit)]:
            scenario.army.remove(same[0])


def _open(turn: Turn, table: Table, units: list[Recruit], foes: list[Recruit], board: bool) -> None:
    scenario = scenario_of(table)
    call_up(scenario, units)
    fielded = [join(table, "player", recruit) for recruit in units]
    for unit in sorted(fielded, key=lambda unit: unit.id not in scenario.formation) if board else []:
        usual = scenario.formation.get(unit.id)
        is_free = all(other.at != usual for other in fielded)
        unit.at = usual if usual and is_free else muster.free_cell(table, unit, "player")
    for recruit in foes:
        join(table, "bot", recruit)
    table.time_limit, scenario.board, scenario.stage = table.has_time_limit(), board, "placing"
    turn.order("muster", rules.PLACE, "You face {_foes}.", _foes=list(table.bot.values()))
    if not board:
        deploy(turn, table)


def deploy(turn: Turn, table: Table) -> None:
    scenario = scenario_of(table)
    _check_fielded([unit for unit in table.player.values() if not unit.is_tower])
    scenario.formation |= {id: unit.at for id, unit in table.player.items() if unit.at}
    muster.place(turn, table, siege=scenario.siege and table.defender == "bot")
    if scenario.siege and table.defender == "player" and scenario.board:
        siege.fortify(
            turn, table, turn.ask("your-gate", "Where does your gate stand?", MIDDLE), rules.SIEGE_WALLS
        )
    if not scenario.board:  # The cells were for the real table.
        table.walls, table.gate = [], None
        for unit in table.bot.values():
            unit.at = None
    scenario.stage = "combat"
