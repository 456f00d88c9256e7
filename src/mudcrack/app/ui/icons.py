"""The icons that Python may ask for, by their names in Lucide. The site's builder puts these into the page."""

from typing import Literal

from mudcrack.picture.markup import Element, element

Icon = Literal[
    "arrow-left",
    "arrow-right",
    "book-open",
    "calendar-days",
    "check",
    "chevron-down",
    "chevron-first",
    "chevron-last",
    "chevron-left",
    "chevron-right",
    "chevron-up",
    "download",
    "eye",
    "flag",
    "git-branch",
    "graduation-cap",
    "image",
    "info",
    "lightbulb",
    "link",
    "message-square",
    "pause",
    "pencil",
    "play",
    "plus",
    "printer",
    "puzzle",
    "redo-2",
    "rotate-ccw",
    "search",
    "send",
    "shapes",
    "share-2",
    "swords",
    "target",
    "trash-2",
    "triangle-alert",
    "undo-2",
    "x",
]


def icon_picture(name: Icon) -> Element:
    """It is hidden from screen readers, so words must say the same."""
    return element("svg", [element("use", href=f"#icon-{name}")], class_="icon", aria_hidden="true")
