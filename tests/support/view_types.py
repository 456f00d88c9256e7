"""The types of `mudcrack.app.view` in TypeScript. Run as a program, it writes them."""

from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from mudcrack.app import view
from mudcrack.picture.markup import Element
from mudcrack.resources import WEB

TARGET = WEB / "view.d.ts"
HEADING = """// Written by `python build.py types`, from src/mudcrack/app/view.py.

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
    if origin is Literal:
        return " | ".join(f'"{value}"' for value in parts)
    if origin in (Union, UnionType):
        return " | ".join(map(typescript, parts))
    if origin is list or (origin is tuple and ... in parts):
        return f"Array<{typescript(parts[0])}>"
    return f"[{', '.join(map(typescript, parts))}]" if origin is tuple else hint.__name__


def interface(kind):
    fields = (
        f"  {name}{'?' * (name in kind.__optional_keys__)}: {typescript(hint)};\n"
        for name, hint in get_type_hints(kind).items()
    )
    return f"\ninterface {kind.__name__} {{\n{''.join(fields)}}}\n"


def declarations():
    return HEADING + "".join(map(interface, filter(is_typeddict, vars(view).values())))


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8")
