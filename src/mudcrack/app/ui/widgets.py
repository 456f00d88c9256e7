"""The page's buttons and inputs, as elements. Each carries the command that the shim sends back."""

import json
from collections.abc import Mapping
from typing import Any

from mudcrack.app.protocol.commands import Command
from mudcrack.picture.markup import Element, element
from mudcrack.typed import as_json

Legend = list[tuple[str, str, str]]  # each mark's kind, its sign and its meaning


def encoded(command: Command) -> str:
    return json.dumps(as_json(command))


def button(
    label: str | list[Element], sends: Command | None, style: str | None = None, **attributes: object
) -> Element:
    """One that sends nothing is disabled."""
    command = encoded(sends) if sends else None
    return element("button", label, type="button", class_=style, data_command=command, disabled=not sends, **attributes)


def toggle(label: str, sends: Command | None, pressed: bool, style: str | None = None, **attributes: object) -> Element:
    return button(label, sends, style, aria_pressed=str(pressed).lower(), **attributes)


def share_button(
    label: str,
    link: str,
    text: str,
    style: str | None = None,
    *,
    text_matters: bool = False,
    sends: Command | None = None,
) -> Element:
    """It uses the share sheet, or else the clipboard. Both want the click itself, so they do not wait for Python."""
    shared = {"data_share": link, "data_text": text, "data_text_matters": text_matters}
    return element("button", label, type="button", class_=style, data_command=sends and encoded(sends), **shared)


def row(*parts: Element | None, style: str = "row") -> Element:
    return element("div", list(filter(None, parts)), class_=style)


def paragraph(text: str, style: str | None = None) -> Element:
    return element("p", text, class_=style)


def legend(entries: Legend) -> Element:
    items = [
        element("li", [element("b", sign, class_=kind), element("span", meaning)]) for kind, sign, meaning in entries
    ]
    return element("ul", items, class_="legend")


def field(tag: str, sets: Command, children: list[Element] | str = "", **attributes: object) -> Element:
    """An input that shows the command's `value`, and sends the command with a new one each time that it is changed."""
    value = vars(sets)["value"]
    shown = {"data_checked": value} if isinstance(value, bool) else {"data_value": value}
    return element(tag, children, data_sets=encoded(sets), **shown, **attributes)


def checkbox(label: str, sets: Command) -> Element:
    return element("label", [element("span", label), field("input", sets, type="checkbox")], class_="option")


def text_box(label: str, sets: Command, longest: int) -> Element:
    box = field("input", sets, type="text", maxlength=longest, autocomplete="off")
    return element("label", [element("span", label), box], class_="option")


def select(label: str, sets: Command, options: Mapping[Any, str]) -> Element:
    name = "-".join(["choose", sets.tag, *(str(part) for key, part in vars(sets).items() if key != "value")])
    listed = [element("option", text, value=value) for value, text in options.items()]
    return element("div", [element("label", label, for_=name), field("select", sets, listed, id=name)], class_="option")


def entry(title: str, detail: str, sends: Command | None, score: str = "", **attributes: object) -> Element:
    """One of a list of things to choose from."""
    parts = [element("b", title), element("i", score and f" {score}"), element("small", detail and f" {detail}")]
    return button(parts, sends, None, **attributes)
