"""What Python tells the page. `web/view.d.ts` is generated from these types, by `python build.py types`."""

from typing import Literal, NotRequired, TypedDict

from mudcrack.picture.markup import Element


class View(TypedDict):
    """Everything on screen. A report carries only the parts that have changed."""

    state: Literal["yours", "thinking", "over", "failed"]
    mode: str
    celebrates: bool
    status: str
    spoken: str
    turn: str
    bowed: bool
    ground: Element
    board: Element
    left: list[Element]
    right: list[Element]
    panel: list[Element]
    notice: list[Element]
    warning: str
    controls: list[Element]
    options: list[Element]
    ladder: list[Element]
    games: list[Element]
    seed: str
    address: str
    board_link: str
    position: str  # names the position, so that a tap on a remembered view is judged only against the same one
    depends_on: list[str]  # keys of storage; the view may be shown again for as long as they hold the same
    has_games: bool


class Download(TypedDict):
    name: str
    type: str
    text: str


class PageReport(TypedDict):
    busy: bool
    progress: float | None
    search: str
    changes: dict[str, object]  # of the view
    writes: list[tuple[str, str | None]]
    wants: list[str]  # files to fetch
    sound: NotRequired[str]
    fault: NotRequired[str]
    download: NotRequired[Download]
    print: NotRequired[Element]
