"""What Python tells the page. `web/view.d.ts` is generated from these types, by `python build.py types`."""

from typing import Literal, NotRequired, TypedDict

from mudcrack.picture.markup import Element


class View(TypedDict):
    """Everything on screen. A report carries only the parts that have changed, and the board abridged."""

    state: Literal["yours", "thinking", "over", "failed"]
    mode: str
    topic: str
    section: str  # of the navigation
    language: str  # as the person has chosen it; empty follows the browser
    celebrates: bool
    verdict: Literal["", "right", "wrong"]
    status: str
    detail: str
    face: list[Element]
    spoken: str
    turn: str
    bowed: bool
    ground: list[Element]
    board: list[Element]
    left: list[Element]
    right: list[Element]
    panel: list[Element]
    legend: list[Element]
    aside: list[Element]
    switches: list[Element]
    notice: list[Element]
    urgent: bool  # the notice is a message or a fault, and so floats in view; an offer lies in the panel
    warning: str
    controls: list[Element]
    dialog: str  # the name of the one that is open, if any
    dialog_is_page: bool  # it leaves the navigation in use
    dialog_title: str
    dialog_content: list[Element]
    seed: str
    address: str
    shared_link: str
    board_link: str
    position: str  # names the position, so that a tap on a remembered view is judged only against the same one
    depends_on: list[str]  # keys of storage; the view may be shown again for as long as they hold the same
    asks_persistence: bool


ViewChanges = dict[str, object]  # some parts of a view


class Batch(TypedDict):
    """What a network worker needs besides the input's bytes."""

    request: int
    model: str
    input: str
    shape: tuple[int, ...]
    outputs: tuple[str, ...]


class Download(TypedDict):
    name: str
    type: str
    text: str
    words: str  # with which a picture is shared
    link: str


class PageReport(TypedDict):
    busy: bool
    progress: float | None
    search: str
    changes: ViewChanges
    writes: list[tuple[str, str | None]]
    wants: list[str]  # files to fetch, by the names of their groups in the site
    refused: NotRequired[bool]  # the command was, and the notice says why
    late: NotRequired[bool]  # the command belongs to a mode or a dialog that has been left
    sound: NotRequired[str]
    fault: NotRequired[str]
    download: NotRequired[Download]
    print: NotRequired[Element]
