"""The parts that every screen is made of. A button or an input carries the command that the shim sends back."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from mudcrack.app.protocol.commands import Command
from mudcrack.app.ui.icons import Icon, icon_picture
from mudcrack.picture.markup import Element, element
from mudcrack.typed import as_json

Tone = Literal["", "good", "bad", "accent"]
Step = Literal["", "done", "current", "missed"]


def encoded(command: Command) -> str:
    return json.dumps(as_json(command))


# Buttons


def button(
    label: str | list[Element],
    sends: Command | None,
    style: str | None = None,
    *,
    icon: Icon | None = None,
    **attributes: object,
) -> Element:
    """One that sends nothing is disabled. The style is "primary" for a screen's one main action, or "quiet"."""
    return _button(label, icon, class_=style, data_command=sends and encoded(sends), disabled=not sends, **attributes)


def icon_button(label: str, sends: Command | None, icon: Icon, style: str = "", **attributes: Any) -> Element:
    """The label is spoken, and shown under a mouse."""
    return button([icon_picture(icon)], sends, f"square {style}".strip(), aria_label=label, title=label, **attributes)


def toggle(
    label: str,
    sends: Command | None,
    pressed: bool,
    style: str | None = None,
    *,
    icon: Icon | None = None,
    **attributes: object,
) -> Element:
    return button(label, sends, style, icon=icon, aria_pressed=str(pressed).lower(), **attributes)


def share_button(
    label: str,
    link: str,
    text: str,
    style: str | None = None,
    *,
    icon: Icon | None = None,
    text_matters: bool = False,
    sends: Command | None = None,
) -> Element:
    """It uses the share sheet, or else the clipboard. Both want the click itself, so they do not wait for Python."""
    shared = {"data_share": link, "data_text": text, "data_text_matters": text_matters}
    return _button(label, icon, class_=style, data_command=sends and encoded(sends), **shared)


def copy_button(label: str, link: Literal["game", "board"]) -> Element:
    """It copies the view's link to that."""
    return _button(label, "link", data_copies=link)


def tabs(label: str, choices: Mapping[Command, str], current: Command, keys: str = "") -> Element:
    """Each command shows its own part of a panel. Each of the keys presses one tab."""
    buttons = [
        toggle(text, sends, sends == current, aria_keyshortcuts=key)
        for (sends, text), key in zip(choices.items(), keys or [None] * len(choices), strict=True)
    ]
    return element("div", buttons, class_="tabs", role="group", aria_label=label)


def _button(label: str | list[Element], icon: Icon | None, **attributes: object) -> Element:
    content = [icon_picture(icon), element("span", label)] if icon else label
    return element("button", content, type="button", **attributes)


# Words


def heading(text: str, aside: Element | None = None, **attributes: object) -> Element:
    """Of a panel, or of a part of a dialog. The aside is a quiet button, or a few small words."""
    return row(element("h2", text, **attributes), aside, style="heading")


def paragraph(text: str, style: str | None = None) -> Element:
    """The style is "small" for a remark, "task" for what to do, or "authors" for a person's own lines."""
    return element("p", text, class_=style)


def callout(text: str, tone: Tone = "", icon: Icon | None = None) -> Element:
    """A verdict or a warning, which stands out from the words round it."""
    return row(icon_picture(icon) if icon else None, paragraph(text), style=f"callout {tone}".strip())


def figure(value: str, caption: str) -> Element:
    """A large number or word, with what it is under it. Several go in a row."""
    return element("p", [element("b", value), element("small", f" {caption}")], class_="stat")


# Groups


def row(*parts: Element | None, style: str = "row") -> Element:
    """A "row" shares its width and wraps; a "toolbar" stays on one line; "tiles" are two abreast; a "stack" is one."""
    return element("div", list(filter(None, parts)), class_=style)


def card(*parts: Element | None, picture: Element | None = None, tone: Tone = "", **attributes: object) -> Element:
    """Things that belong together, one under another, beside any picture."""
    content = [*_framed(picture), row(*parts, style="stack")]
    return element("div", content, class_=f"card {tone}".strip(), **attributes)


def disclosure(summary: str, *parts: Element | None) -> Element:
    """What few people need. The browser opens and closes it."""
    return element(
        "details",
        [element("summary", [element("span", summary), icon_picture("chevron-down")]), row(*parts, style="stack")],
    )


def listing(*entries: Element | None) -> Element:
    return row(*entries, style="listing")


def entry(
    title: str,
    detail: str,
    sends: Command | None,
    score: str = "",
    *,
    picture: Element | None = None,
    icon: Icon | None = None,
    done: bool = False,
    current: bool = False,
    **attributes: object,
) -> Element:
    """One of a listing. The tick of `done` is not spoken, so the detail or the score says it too."""
    words = element("span", [element("b", title), element("small", detail and f" {detail}")], class_="words")
    parts = [*_framed(icon_picture(icon) if icon else picture), words, element("i", score and f" {score}")]
    marked: dict[str, Any] = {"aria_current": "true" if current else None} | attributes
    parts.append(icon_picture("check" if done else "chevron-right"))
    return button(parts, sends, "entry done" if done else "entry", **marked)


def _framed(picture: Element | None) -> list[Element]:
    return [element("span", [picture], class_="picture", aria_hidden="true")] if picture else []


# How far along


def pips(steps: Iterable[Step], label: str) -> Element:
    """A thin bar with a part for each step. The label says the same in words."""
    return element("div", [element("i", class_=step or None) for step in steps], class_="pips", **_described(label))


def beads(steps: Iterable[tuple[str | Element, Step]], label: str) -> Element:
    """Discs that each hold a letter, a number or a picture, seven to a line: days, or rungs of the ladder."""
    discs = [element("i", sign if isinstance(sign, str) else [sign], class_=step or None) for sign, step in steps]
    return element("div", discs, class_="beads", **_described(label))


def meter(done: int, total: int, label: str) -> Element:
    return element("progress", value=done, max=total, class_="meter", aria_label=label)


def _described(label: str) -> dict[str, Any]:
    return {"role": "img", "aria_label": label}


# Inputs


def field(tag: str, sets: Command, children: list[Element] | str = "", **attributes: object) -> Element:
    """An input that shows the command's `value`, and sends the command with a new one each time that it is changed."""
    value = vars(sets)["value"]
    shown = {"data_checked": value} if isinstance(value, bool) else {"data_value": value}
    return element(tag, children, data_sets=encoded(sets), **shown, **attributes)


def checkbox(label: str, sets: Command) -> Element:
    return element("label", [element("span", label), field("input", sets, type="checkbox")], class_="option")


def text_box(label: str, sets: Command, longest: int) -> Element:
    box = field("input", sets, type="text", maxlength=longest, autocomplete="off")
    return element("label", [element("span", label), box], class_="written")


def text_area(label: str, sets: Command, longest: int, placeholder: str | None = None) -> Element:
    box = field("textarea", sets, rows=3, maxlength=longest, placeholder=placeholder)
    return element("label", [element("span", label), box], class_="written")


def select(label: str, sets: Command, options: Mapping[Any, str]) -> Element:
    name = "-".join(["choose", sets.tag, *(str(part) for key, part in vars(sets).items() if key != "value")])
    listed = [element("option", text, value=value) for value, text in options.items()]
    return element("div", [element("label", label, for_=name), field("select", sets, listed, id=name)], class_="option")
