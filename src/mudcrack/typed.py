"""JSON to typed values and back. Whatever crosses a boundary is parsed here once, and is trusted from then on."""

import re
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Self, TypeVar, Union, cast, dataclass_transform, get_args, get_origin
from typing import get_type_hints as type_hints

from mudcrack.errors import MudcrackError, quoted

Value = TypeVar("Value")


class ShapeError(MudcrackError):
    """The JSON does not have the type that was asked for."""


@dataclass_transform(frozen_default=True)
class Tagged:
    """A frozen dataclass that names its own kind in JSON.

    `class Command(Tagged, tag_field="do")` begins a family, whose member `NewGame` is `{"do": "new-game"}`.
    The family's name is left out of a tag, so `PlayPlace`, a `Place`, is "play".
    """

    family: ClassVar[type["Tagged"]]
    kinds: ClassVar[dict[str, type["Tagged"]]]
    tag_field: ClassVar[str]
    tag: ClassVar[str]

    def __init_subclass__(cls, tag_field: str = "") -> None:
        if tag_field:
            cls.family, cls.kinds, cls.tag_field = cls, {}, tag_field
            return
        cls.tag = re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__.removesuffix(cls.family.__name__)).lower()
        if cls.kinds.setdefault(cls.tag, cls) is not cls:
            raise TypeError(f"there are two of {cls.family.__name__} {cls.__name__}")

    def __new__(cls, *_arguments: object, **_named: object) -> Self:
        return super().__new__(_completed(cls))


def _completed(kind: type[Value]) -> type[Value]:
    """Making a dataclass compiles code. The page starts sooner for doing that only when a kind is first used."""
    if issubclass(kind, Tagged) and "__dataclass_fields__" not in vars(kind):
        dataclass(frozen=True)(kind)
    return kind


@cache
def fields_of(kind: type) -> dict[str, tuple[Any, bool]]:
    """The type of each field of a dataclass or a named tuple, and whether it must be given."""
    hints = type_hints(_completed(kind))
    if is_dataclass(kind):
        return {one.name: (hints[one.name], one.default is one.default_factory is MISSING) for one in fields(kind)}
    return {name: (hint, name not in vars(kind)["_field_defaults"]) for name, hint in hints.items()}


def parse(kind: type[Value], value: object, *, strict: bool = False) -> Value:
    """A field that the type lacks is passed over, as a later release may have stored it, unless `strict`."""
    return cast(Value, _parse(kind, value, strict))


def as_json(value: object) -> Any:
    """What `json.dumps` takes, and `parse` reads. A named tuple is a list."""
    if is_dataclass(value):
        tag: dict[str, Any] = {value.tag_field: value.tag} if isinstance(value, Tagged) else {}
        return tag | {one.name: as_json(getattr(value, one.name)) for one in fields(value)}
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {as_json(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple | frozenset):
        return [as_json(item) for item in (sorted(value) if isinstance(value, frozenset) else value)]
    return value


def _parse(kind: Any, value: object, strict: bool) -> object:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in (Any, object) or (type(value) is kind and kind in (str, int, float, bool, NoneType)):
        return value
    if kind is float and type(value) is int and abs(value) < 1 << 53:
        return float(value)
    if origin is Literal and any(value == part and isinstance(part, type(value)) for part in parts):
        return value
    if origin in (Union, UnionType):
        for part in parts:
            try:
                return _parse(part, value, strict)
            except ShapeError:
                continue
    if origin is dict and isinstance(value, dict):
        return {_parse(parts[0], key, strict): _parse(parts[1], item, strict) for key, item in value.items()}
    if origin in (list, tuple, frozenset) and isinstance(value, list):
        each = parts if origin is tuple and ... not in parts else parts[:1] * len(value)
        if len(each) == len(value):
            return origin(_parse(part, item, strict) for part, item in zip(each, value, strict=True))
    if origin is None and isinstance(kind, type):
        if issubclass(kind, Enum) and any(value == member.value for member in kind):
            return kind(value)
        if issubclass(kind, tuple) and isinstance(value, list) and len(value) <= len(fields_of(kind)):
            return _built(kind, dict(zip(fields_of(kind), value, strict=False)), strict)
        if issubclass(kind, Tagged) and isinstance(value, dict):
            member = kind.kinds.get(str(tag := value.get(kind.tag_field)))
            if not (member and issubclass(member, kind)):
                raise ShapeError(f"{quoted(tag)} is no {kind.__name__}")
            return _built(member, {name: item for name, item in value.items() if name != kind.tag_field}, strict)
        if is_dataclass(kind) and isinstance(value, dict):
            return _built(kind, value, strict)
    raise ShapeError(f"{quoted(value)} is no {getattr(kind, '__name__', kind)}")


def _built(kind: type, given: dict[str, object], strict: bool) -> object:
    known = fields_of(kind)
    if missing := [name for name, (_hint, required) in known.items() if required and name not in given]:
        raise ShapeError(f"{kind.__name__} needs {quoted(missing[0])}")
    if strict and (unknown := given.keys() - known.keys()):
        raise ShapeError(f"{kind.__name__} has no {quoted(min(unknown))}")
    return kind(**{name: _parse(known[name][0], item, strict) for name, item in given.items() if name in known})
