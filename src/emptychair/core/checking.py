"""The edge where plain data becomes typed values. Inside it, nothing is validated again."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError, create_model
from pydantic_core import ErrorDetails

from emptychair.core.errors import Problem, Refusal, suggest

T = TypeVar("T")
Json = Any

# Give this to `pydantic.with_config` on each dataclass that is read from a file.
CLOSED = ConfigDict(extra="forbid")

# Strict, because YAML's `true` would pass as 1.
Whole = Annotated[int, Field(strict=True, ge=-9999, le=9999)]
Count = Annotated[int, Field(strict=True, ge=0, le=9999)]
Positive = Annotated[int, Field(strict=True, ge=1, le=9999)]
Name = Annotated[str, Field(min_length=1, max_length=80)]
# Mentions a thing by its key. YAML reads a mention of 7 as a number, though a key is always text.
Id = Annotated[str, BeforeValidator(lambda given: str(given) if type(given) is int else given)]


_PASSED = re.compile(
    r"(constrained-)?(str|int|float|bool)|(function-\w+|literal|list|dict|tuple|union|nullable)\[.*"
)


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def load(kind: type[T], data: Json) -> T:
    """`data` as a `kind`, or a Refusal that lists everything wrong with it."""
    try:
        loaded: T = adapter(kind).validate_python(data)  # type: ignore[arg-type]
    except ValidationError as error:
        problems = (problem for details in error.errors() for problem in _problems(kind, details))
        raise Refusal.of(dict.fromkeys(problems)) from None
    return loaded


def dump(value: object) -> Json:
    return adapter(type(value)).dump_python(value, mode="json", by_alias=True)  # type: ignore[arg-type]


def arguments(function: Callable[..., object], given: Mapping[str, Json], skip: int) -> dict[str, Any]:
    """`given`, checked against the function's annotated parameters after the first `skip`."""
    return dict(load(signature(function, skip), given))


@cache
def signature(function: Callable[..., object], skip: int) -> type[BaseModel]:
    hints = get_type_hints(function, include_extras=True)
    fields: dict[str, Any] = {
        name: (hints[name], ... if parameter.default is parameter.empty else parameter.default)
        for name, parameter in list(inspect.signature(function).parameters.items())[skip:]
    }
    return create_model("Arguments", __config__=CLOSED, **fields)


def _problems(kind: Any, error: ErrorDetails) -> Iterator[Problem]:
    # A location also names the validators and union members passed on the way.
    place = tuple(part for part in error["loc"] if not _PASSED.fullmatch(str(part)))
    value = error["input"]
    match error["type"], error.get("ctx", {}).get("error"):
        case _, Refusal() as refusal:
            yield from refusal.under(*place).problems
        case "missing" | "missing_argument", _:
            yield Problem("This is missing.", "", place)
        case "extra_forbidden" | "unexpected_keyword_argument", _:
            others = (name for name in _field_names(adapter(kind).core_schema) if name != place[-1])
            cure = suggest(place[-1], others)
            yield Problem(f"There is no field '{place[-1]}'.", cure, place)
        case "dataclass_type" | "model_type" | "dict_type", _:
            yield Problem(f"This should be 'name: value' pairs, not {_quoted(value)}.", "", place)
        case "string_too_short" | "int_type", _ if value in ("", None):
            yield Problem("This cannot be left empty.", "", place)
        case "list_type" | "tuple_type", _:
            yield Problem(f"This should be a list in [brackets], not {_quoted(value)}.", "", place)
        case _:
            wanted = error["msg"].replace("Input should", "This should").removeprefix("Value error, ")
            yield Problem(f"{wanted}, not {_quoted(value)}.", "", place)


def _quoted(value: Json) -> str:
    match value:
        case None:
            return "empty"
        case dict():
            return "'name: value' pairs"
        case list():
            return f"a list of {len(value)}"
    return f"'{str(value)[:60]}'"


def _field_names(schema: Json) -> Iterator[str]:
    """Every field at any depth, which is near enough to suggest a spelling."""
    if isinstance(schema, dict):
        if schema.get("type") == "model-fields":
            yield from schema["fields"]
        elif schema.get("type") == "dataclass-field":
            yield schema["name"]
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from _field_names(part)
