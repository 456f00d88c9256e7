"""The types of the view and of the commands in TypeScript. Run as a program, it writes them."""

from enum import Enum
from importlib import import_module
from pkgutil import walk_packages
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from mudcrack import app
from mudcrack.app.protocol import view
from mudcrack.app.protocol.commands import Command
from mudcrack.picture.markup import Element
from mudcrack.resources import WEB
from mudcrack.typed import fields_of

TARGET = WEB / "view.d.ts"
HEADING = """// Written by `python build.py types`, from the view and the commands in src/mudcrack/app/.

type Tree = [tag: string, attributes: Record<string, string>, children: Tree[] | string];
"""
SIMPLE = {
    str: "string",
    bool: "boolean",
    int: "number",
    float: "number",
    NoneType: "null",
    Element: "Tree",
    view.ViewChanges: "Partial<View>",
}


def typescript(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if hint in SIMPLE:
        return SIMPLE[hint]
    if isinstance(hint, type) and issubclass(hint, Enum):
        origin, parts = Literal, hint
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin is list or (origin is tuple and ... in parts):
        return f"Array<{typescript(parts[0])}>"
    return (
        f"[{', '.join(map(typescript, parts))}]"
        if origin is tuple
        else hint.__name__
        if is_typeddict(hint)
        else "unknown"
    )


def interface(kind):
    fields = (
        f"  {name}{'?' * (name in kind.__optional_keys__)}: {typescript(hint)};\n"
        for name, hint in get_type_hints(kind).items()
    )
    return f"\ninterface {kind.__name__} {{\n{''.join(fields)}}}\n"


def every_command():
    """By its tag. A mode's commands exist only once it is imported."""
    for module in walk_packages(app.__path__, f"{app.__name__}."):
        import_module(module.name)
    return {tag: kind for tag, kind in sorted(Command.kinds.items()) if not kind.__subclasses__()}


def member(kind):
    fields = (
        f"; {name}{'?' * (not required)}: {typescript(hint)}" for name, (hint, required) in fields_of(kind).items()
    )
    return f'\n  | {{ do: "{kind.tag}"{"".join(fields)} }}'


def declarations():
    interfaces = "".join(map(interface, filter(is_typeddict, vars(view).values())))
    return f"{HEADING}{interfaces}\ntype Command ={''.join(map(member, every_command().values()))};\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
