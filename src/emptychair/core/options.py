"""A game's set-up options, and the form that is made from their annotations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, ConfigDict

from emptychair.core.checking import Json, dump
from emptychair.core.forms import Choice, Field, Group, Number, Option, Picks, Toggle


@dataclass(frozen=True, eq=False)
class Setting:
    """How an option is put to the player. An option without one is for position files alone."""

    label: str
    choices: Mapping[Json, str] = field(default_factory=dict)
    note: str = ""
    # Settles a doubtful rule, so it waits under "Rulings".
    ruling: bool = False
    # Makes no sense to change once the game has begun.
    fixed: bool = False
    low: int = 0
    high: int = 99
    step: int = 1


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    ties: Annotated[
        Literal["ask", "first", "random"],
        Setting(
            "When the rules leave a tie to you",
            {"ask": "Ask me", "first": "Take the first by name", "random": "Pick at random"},
            ruling=True,
        ),
    ] = "ask"


def settings(options: BaseModel, *, rulings: bool, begun: bool = False) -> list[Field]:
    """The fields for either the plain options or the rulings, showing their present values."""
    return [
        _field(name, setting, getattr(options, name))
        for name, setting in _annotated(options)
        if setting.ruling == rulings and not (begun and setting.fixed)
    ]


def choices_of(options: type[BaseModel]) -> dict[str, list[Json]]:
    """Every option, with its values if they are a fixed few."""
    kinds = {name: info.annotation for name, info in options.model_fields.items()}
    return {
        name: [False, True] if kind is bool else list(get_args(kind)) if get_origin(kind) is Literal else []
        for name, kind in kinds.items()
    }


def _annotated(options: BaseModel) -> list[tuple[str, Setting]]:
    fields = type(options).model_fields.items()
    return [(name, mark) for name, info in fields for mark in info.metadata if isinstance(mark, Setting)]


def _field(name: str, setting: Setting, value: Any) -> Field:
    label, note = setting.label, setting.note
    choices = [Option(*choice) for choice in setting.choices.items()]
    match value:
        case BaseModel():
            inner = [_field(part, mark, getattr(value, part)) for part, mark in _annotated(value)]
            return Group(name, label, inner, note=note)
        case list() | tuple():
            return Picks(name, label, choices, list(value), note=note)
        case _ if choices:
            return Choice(name, label, choices, dump(value), note=note)
        case bool():
            return Toggle(name, label, value, note=note)
    return Number(name, label, value, setting.low, setting.high, setting.step, note=note)
