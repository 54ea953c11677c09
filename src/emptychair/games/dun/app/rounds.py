"""A round in the app: the heroes' turn, the creatures' queue, and what came of each roll at the table."""

from pydantic import StrictBool

from emptychair.core.checking import Whole
from emptychair.core.errors import Refusal
from emptychair.core.words import Word
from emptychair.games.dun import activation, muster, pushing, reactions, resolving, rules, simulation
from emptychair.games.dun.cards import Cards
from emptychair.games.dun.figures import MOST_CASTS, AttackKind, Creature, Figure
from emptychair.games.dun.options import Turn
from emptychair.games.dun.profiles import RANGED, SORCERERS, plays_as, profile_of
from emptychair.games.dun.table import Declared, Table

_FAILURES = {
    "melee": (rules.HIT_MELEE, "{actor} misses {target}."),
    "ranged": (rules.HIT_SHOT, "{actor}'s shot misses {target}."),
    "spell": (rules.SPELL, "{actor}'s spell fails, and costs no mana."),
}


def standing(table: Table) -> list[Creature]:
    return [creature for creature in table.creatures.values() if table.in_play(creature)]


def party(table: Table) -> list[Figure]:
    return [hero for hero in table.heroes.values() if table.in_play(hero)]


def waiting(table: Table) -> list[Creature]:
    return muster.in_order([creature for creature in standing(table) if not creature.acted])


def shooters(table: Table) -> list[Creature]:
    return [c for c in standing(table) if plays_as(c) is RANGED and (c.range or "range" in c.unknown)]


def dispellers(table: Table) -> list[Creature]:
    return [creature for creature in standing(table) if plays_as(creature) in SORCERERS]


def open_blow(table: Table) -> Declared | None:
    """The declared attack or cast, unless a correction has since made it impossible."""
    if not (blow := table.declared):
        return None
    attacker, target = table.creatures.get(blow.attacker), (table.heroes | table.creatures).get(blow.target)
    if not (attacker and target and table.in_play(attacker) and table.in_play(target)):
        return None
    if blow.kind != "spell":
        return blow
    spell = attacker.spells.get(blow.spell or "")
    return blow if spell and spell.casts < MOST_CASTS and spell.cost <= (attacker.mana or 0) else None


def _take_blow(table: Table) -> Declared:
    if not (blow := open_blow(table)):
        raise Refusal("No attack or spell is waiting to be rolled.")
    table.declared = None
    return blow


def proceed(turn: Turn, table: Table, creature: str | None = None) -> None:
    """Activates the next in the queue, or the one that the player puts first."""
    if creature:
        actor = table.creature(creature)
    elif queue := muster.settle_order(Cards(turn, table), [c for c in standing(table) if not c.acted]):
        actor = queue[0]
        turn.cite(rules.ORDER)
    else:
        raise Refusal("Every creature has acted.")
    # The heroes have moved since it was last asked.
    table.stage, table.declared, table.acting, actor.engaged = "creatures", None, actor.id, None
    table.declared = activation.run(turn, table, actor)
    table.acting, actor.acted = None, True


def next_round(_: Turn, table: Table) -> None:
    table.round, table.stage, table.declared = table.round + 1, "heroes", None
    for creature in table.creatures.values():
        creature.acted = False


def fight_over(turn: Turn, table: Table) -> None:
    """The party stays as it is. A creature still standing may have fled, or be waiting behind a door."""
    left = [creature for creature in table.creatures.values() if creature.standing]
    text = "{_left} {_left:is/are} still standing. Keep {_left:it/them} in the game?"
    if left and not turn.confirm("survivors", text, _left=left):
        left = []
    table.creatures = {creature.id: creature for creature in left}
    for creature in table.creatures.values():
        if creature.berserk:
            turn.order(
                "calm", rules.ACT_RAGE, "{actor} calms down, and is no longer berserk.", actor=creature
            )
        creature.berserk, creature.acted, creature.engaged = False, False, None
    table.round, table.stage, table.declared = 1, "heroes", None


def roll_it(turn: Turn, table: Table) -> None:
    simulation.carry_out(turn, table, _take_blow(table))


def it_fails(turn: Turn, table: Table) -> None:
    blow = _take_blow(table)
    attacker, target = table.creature(blow.attacker), table.figure(blow.target)
    rule, text = _FAILURES[blow.kind]
    turn.order("result", rule, text, actor=attacker, target=target, outcome="miss", wounds=0)


def it_works(turn: Turn, table: Table) -> None:
    blow, cards = _take_blow(table), Cards(turn, table)
    attacker, target = table.creature(blow.attacker), table.figure(blow.target)
    if blow.kind == "spell":
        spell = resolving.spell_of(cards, attacker, blow.spell)[1]
        resolving.pay_for(cards, attacker, spell)
        resolving.mark_effect(table, blow)
        text = "Apply {_spell} to {_target}. {actor} has {_mana} mana left."
        turn.order(
            "spend", rules.SPELL, text, actor=attacker, _spell=spell, _target=target, _mana=attacker.mana
        )
        if not (spell.offensive and spell.damage):
            return
    wounds = turn.ask_number("wounds", "How many wounds does {about} take?", range(7), target, most=99)
    resolving.wound(cards, target, wounds)
    text = resolving.hit_text(target)
    turn.order("result", rules.DAMAGE, text, actor=attacker, target=target, outcome="hit", wounds=wounds)
    if blow.kind == "melee" and target.standing:
        pushing.press_on(turn, table, attacker, target)


def first_wound(turn: Turn, table: Table, figure: str) -> None:
    """A wound that needs Vitality to be asked for, which a correction cannot do."""
    resolving.wound(Cards(turn, table), table.figure(figure), 1)


def fill_in(turn: Turn, table: Table) -> None:
    """Asks for every blank now, as odds need, and not as each rule comes to it."""
    cards = Cards(turn, table)
    for figure in table.figures():
        for fact in list(figure.unknown if figure.standing else ()):
            cards.read(figure, fact)


def _which(turn: Turn, id: str, text: str, figures: list[Figure] | list[Creature]) -> str:
    if not figures:
        raise Refusal("Nobody is left standing for that.")
    words = [Word(figure.id, figure.name) for figure in figures]
    return str((turn.ask(id, text, words) if len(words) > 1 else words[0]).id)


def hero_charges(turn: Turn, table: Table) -> None:
    if not shooters(table):
        raise Refusal("No shooter is left standing.")
    hero = table.hero(_which(turn, "hero", "Who charges? Do not move the figure yet.", party(table)))
    actor = table.creature(_which(turn, "creature", "At which shooter?", shooters(table)))
    table.declared = None
    if table.map is None and (range := Cards(turn, table).number(actor, "range")):
        # One answer stands for the two lists that the rule reads.
        text = "Is {about} unengaged, with {_hero} in sight within {_range} squares?"
        if not turn.confirm("clear-shot", text, actor, _hero=hero, _range=range):
            turn.order("wait", rules.DEFEND_SHOT, "{actor} has no shot at {_hero}.", actor=actor, _hero=hero)
            return
        actor.engaged, actor.sees = [], [hero.id]
    table.declared = reactions.meet_a_charge(turn, table, actor, hero)
    actor.sees = None


def hero_casts(turn: Turn, table: Table) -> None:
    hero = table.hero(_which(turn, "hero", "Who casts?", party(table)))
    for actor in standing(table):
        if actor.profile != "melee" and profile_of(Cards(turn, table), actor) in SORCERERS:
            reactions.meet_a_spell(turn, table, actor, hero)


def creature_parries(turn: Turn, table: Table) -> None:
    creature = _which(turn, "creature", "Which creature won the roll?", standing(table))
    pushing.stand_firm(turn, table, table.creature(creature))


def hero_attacks(
    turn: Turn, table: Table, attacker: str, target: str, kind: AttackKind, mod: Whole, behind: StrictBool
) -> None:
    table.declared = None
    resolving.resolve(turn, table, attacker, target, kind, None, mod, behind)
