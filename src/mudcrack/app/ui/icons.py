"""The icons that Python may ask for, by their names in Lucide. The site's builder puts these into the page."""

from typing import Literal

from mudcrack.picture.markup import Element, element

Icon = Literal[
    "arrow-left",
    "arrow-right",
    "book-open",
    "calendar-days",
    "chart-line",
    "check",
    "chevron-down",
    "chevron-first",
    "chevron-last",
    "chevron-left",
    "chevron-right",
    "chevron-up",
    "circle-help",
    "copy",
    "download",
    "eraser",
    "eye",
    "file-json",
    "flag",
    "flame",
    "folder-open",
    "git-branch",
    "graduation-cap",
    "history",
    "image",
    "info",
    "lightbulb",
    "link",
    "list",
    "lock",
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
    "skip-forward",
    "star",
    "swords",
    "target",
    "trash-2",
    "triangle-alert",
    "trophy",
    "undo-2",
    "users",
    "x",
]


def icon_picture(name: Icon) -> Element:
    """It is hidden from screen readers, so words must say the same."""
    return element("svg", [element("use", href=f"#icon-{name}")], class_="icon", aria_hidden="true")
