"""Everything on the table. A position file's `table` has this shape."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field, StrictBool, with_config

from emptychair.boards.grid import Square, square_named
from emptychair.core.checking import CLOSED, Count, Name, Positive, Whole
from emptychair.core.errors import Refusal, look_up
from emptychair.games.dun.dungeon import Base, Dungeon, read_dungeon
from emptychair.games.dun.figures import AttackKind, Creature, Figure, title

Side = Literal["heroes", "creatures"]
LISTS = ("engaged", "sees", "sees_after", "reach")
MOST_HEROES, MOST_CREATURES = 30, 200


@with_config(CLOSED)
@dataclass(slots=True)
class Declared:
    """An attack or a cast whose dice are still to be rolled."""

    attacker: str
    target: str
    kind: AttackKind
    spell: str | None = None
    mod: Whole = 0
    behind: StrictBool = False


@with_config(CLOSED)
@dataclass(slots=True)
class Table:
    map: str | None = None
    walls: list[str] = field(default_factory=list)
    heroes: Annotated[dict[Name, Figure], Field(max_length=MOST_HEROES)] = field(default_factory=dict)
    creatures: Annotated[dict[Name, Creature], Field(max_length=MOST_CREATURES)] = field(default_factory=dict)
    quest_target: str | None = None
    reserve: Count = 0

    # Spares the player taps, and lets a figure wait off the map. It is on the table, and not read from the
    # turn, so that a moment saved as a position asks the same questions.
    in_app: StrictBool = False
    round: Positive = 1
    stage: Side = "heroes"
    # The creature whose activation is held up by a question.
    acting: str | None = None
    declared: Declared | None = None
    # Each kind of creature met so far, as it arrives.
    kinds: dict[Name, Creature] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for id, figure in [*self.heroes.items(), *self.creatures.items()]:
            figure.id, figure.name = id, figure.name or title(id)
        self.check()

    def check(self) -> None:
        for id in self.creatures:
            if id in self.heroes:
                raise Refusal(f"'{id}' is both a hero and a creature.", "Rename one.", ("creatures", id))
        if self.quest_target is not None:
            look_up(self.heroes, self.quest_target, "hero", ("quest_target",))
        for creature in self.creatures.values():
            for name in LISTS:
                for id in getattr(creature, name) or ():
                    look_up(self.heroes, id, "hero", ("creatures", creature.id, name))
        if self.map is not None:
            self._check_squares(self.dungeon)
        elif self.walls:
            raise Refusal("There are walls, but no map.", "", ("walls",))

    def _check_squares(self, dungeon: Dungeon) -> None:
        holders: dict[Square, Figure] = {}
        for figure in self.figures():
            place = () if self.in_app else (self.side(figure), figure.id, "at")
            if not figure.standing or (self.in_app and not figure.at):
                continue
            if not figure.at:
                raise Refusal(f"{figure.name} needs a square, since there is a map.", "", place)
            if not (base := dungeon.base(square_named(figure.at), figure.size)):
                raise Refusal(f"{figure.name} does not fit on free floor at {figure.at}.", "", place)
            for square in base:
                if (holder := holders.setdefault(square, figure)) is not figure:
                    raise Refusal(
                        f"{holder.name} leaves no room for {figure.name} at {figure.at}.", "", place
                    )

    @property
    def dungeon(self) -> Dungeon:
        if self.map is None:
            raise Refusal("This game has no map.")
        return read_dungeon(self.map, tuple(self.walls))

    def figures(self) -> list[Figure]:
        return [*self.heroes.values(), *self.creatures.values()]

    def side(self, figure: Figure) -> Side:
        return "heroes" if figure.id in self.heroes else "creatures"

    def figure(self, id: str, argument: str = "figure") -> Figure:
        return look_up(self.heroes | self.creatures, id, "hero or creature", ("with", argument))

    def hero(self, id: str, argument: str = "hero") -> Figure:
        return look_up(self.heroes, id, "hero", ("with", argument))

    def creature(self, id: str) -> Creature:
        """One that is able to act."""
        creature = look_up(self.creatures, id, "creature", ("with", "creature"))
        self.require(creature)
        return creature

    def require(self, figure: Figure) -> None:
        if not self.in_play(figure):
            raise Refusal(f"{figure.name} is {'not on the map yet' if figure.standing else 'knocked out'}.")

    def in_play(self, figure: Figure) -> bool:
        return figure.standing and (self.map is None or figure.at is not None)

    def foes(self, figure: Figure) -> list[Figure]:
        others = self.creatures if figure.id in self.heroes else self.heroes
        return [foe for foe in others.values() if self.in_play(foe)]

    def allies(self, figure: Figure) -> list[Creature]:
        """In a simulation the heroes are creatures too."""
        own = self.heroes if figure.id in self.heroes else self.creatures
        return [a for a in own.values() if a is not figure and isinstance(a, Creature) and self.in_play(a)]

    def bases(self) -> dict[Figure, Base]:
        base = self.dungeon.base
        return {f: base(square_named(f.at), f.size) for f in self.figures() if f.at and f.standing}
