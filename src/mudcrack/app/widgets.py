"""The page's buttons and inputs, as elements. Each carries the command that the shim sends back."""

import json
from collections.abc import Mapping

from mudcrack.picture.markup import Element, element


def command(do: str, **arguments: object) -> str:
    return json.dumps({"do": do, **arguments})


def button(label: str | list[Element], sends: str | None, style: str | None = None, **attributes: object) -> Element:
    """One that sends nothing is disabled."""
    return element("button", label, type="button", class_=style, data_command=sends, disabled=not sends, **attributes)


def share_button(label: str, link: str, text: str, style: str | None = None, *, text_matters: bool = False) -> Element:
    """It uses the share sheet, or else the clipboard. Both want the click itself, so Python is not asked."""
    shared = {"data_share": link, "data_text": text, "data_text_matters": text_matters}
    return element("button", label, type="button", class_=style, **shared)


def opener(label: str, dialog: str, style: str | None = None) -> Element:
    return element("button", label, type="button", class_=style, data_opens=dialog)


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


def checkbox(label: str, setting: str, checked: bool) -> Element:
    box = element("input", type="checkbox", data_setting=setting, data_checked=checked)
    return element("label", [element("span", label), box], class_="option")


def select(label: str, setting: str, options: Mapping[object, str], chosen: object) -> Element:
    listed = [element("option", text, value=value) for value, text in options.items()]
    box = element("select", listed, data_setting=setting, data_value=chosen, id=f"choose-{setting}")
    return element("div", [element("label", label, for_=f"choose-{setting}"), box], class_="option")
