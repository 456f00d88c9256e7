"""A tree of SVG or HTML elements, which is also its own JSON."""

from typing import NamedTuple

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})  # `html` is large for the page


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: "list[Element] | str"


def element(tag: str, children: list[Element] | str = "", /, **attributes: object) -> Element:
    """`data_cell` becomes `data-cell`, and `class_` becomes `class`. An attribute of None or False is left out."""
    spelled = {
        name.rstrip("_").replace("_", "-"): _text(value)
        for name, value in attributes.items()
        if value is not None and value is not False
    }
    return Element(tag, spelled, children)


def as_file(root: Element) -> str:
    return _markup(root._replace(attributes={"xmlns": "http://www.w3.org/2000/svg", **root.attributes})) + "\n"


def _text(value: object) -> str:
    if value is True:
        return ""
    return f"{value:.1f}" if isinstance(value, float) else str(value)


def _markup(node: Element) -> str:
    attributes = "".join(f' {name}="{value.translate(_ESCAPES)}"' for name, value in node.attributes.items())
    inside = (
        node.children.translate(_ESCAPES) if isinstance(node.children, str) else "\n".join(map(_markup, node.children))
    )
    return f"<{node.tag}{attributes}>{inside}</{node.tag}>"
