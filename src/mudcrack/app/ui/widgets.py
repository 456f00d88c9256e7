"""The page's buttons and inputs, as elements. Each carries the command that the shim sends back."""

import json
from collections.abc import Mapping

from mudcrack.app.commands import ChangeTerms, Command, Prefer
from mudcrack.picture.markup import Element, element
from mudcrack.typed import as_json

Setting = ChangeTerms | Prefer  # with the value that is shown; the shim sends it back with the one that is chosen


def encoded(command: Command) -> str:
    return json.dumps(as_json(command))


def button(
    label: str | list[Element], sends: Command | None, style: str | None = None, **attributes: object
) -> Element:
    """One that sends nothing is disabled."""
    command = encoded(sends) if sends else None
    return element("button", label, type="button", class_=style, data_command=command, disabled=not sends, **attributes)


def share_button(label: str, link: str, text: str, style: str | None = None, *, text_matters: bool = False) -> Element:
    """It uses the share sheet, or else the clipboard. Both want the click itself, so Python is not asked."""
    shared = {"data_share": link, "data_text": text, "data_text_matters": text_matters}
    return element("button", label, type="button", class_=style, **shared)


def row(*parts: Element | None, style: str = "row") -> Element:
    return element("div", list(filter(None, parts)), class_=style)


def paragraph(text: str, style: str | None = None) -> Element:
    return element("p", text, class_=style)


def legend(entries: list[tuple[str, str, str]]) -> Element:
    """Each entry is a mark's kind, its sign and its meaning."""
    items = [
        element("li", [element("b", sign, class_=kind), element("span", meaning)]) for kind, sign, meaning in entries
    ]
    return element("ul", items, class_="legend")


def field(tag: str, sets: Command, children: list[Element] | str = "", **attributes: object) -> Element:
    """An input that shows the command's `value`, and sends the command with a new one each time that it is changed."""
    value = vars(sets)["value"]
    shown = {"data_checked": value} if isinstance(value, bool) else {"data_value": value}
    return element(tag, children, data_sets=encoded(sets), **shown, **attributes)


def checkbox(label: str, setting: Setting) -> Element:
    return element("label", [element("span", label), field("input", setting, type="checkbox")], class_="option")


def select(label: str, setting: Setting, options: Mapping[object, str]) -> Element:
    name = f"choose-{setting.name if isinstance(setting, Prefer) else setting.control}"
    listed = [element("option", text, value=value) for value, text in options.items()]
    return element(
        "div", [element("label", label, for_=name), field("select", setting, listed, id=name)], class_="option"
    )
