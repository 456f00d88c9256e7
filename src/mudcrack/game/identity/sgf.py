"""A copy as SGF. Its identity is in properties of the root, which other programs pass over and keep.

So a file that they have changed would still claim its version. A seal shows that, and it then has no identity.
"""

from contextlib import suppress

from mudcrack.board.seeds import BENT, parse_seed, seed_text
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.copy import GAME, Contents, Copy, essence, read_chapter
from mudcrack.game.identity.root_node import root_values, with_root
from mudcrack.game.identity.versions import ID, UNEDITED, Edit, Version, mark_of, new_id
from mudcrack.game.sgf_reader import read_study
from mudcrack.game.sgf_syntax import MAX_ITEMS, MAX_SGF_BYTES, Allowance, game_texts
from mudcrack.game.sgf_writer import write_sgf
from mudcrack.game.study import Study
from mudcrack.language import _

IDENTITY = ("UID", "VERSION", "TITLED", "ORDERED", "CHAPTER", "SEAL")
_BOARDS_MADE_AT_ONCE = 3
_GAME_ITEMS, _BOARD_ITEMS, _SET_UP_ITEMS = 20, 200, 300


def write_copy(copy: Copy) -> str:
    facts = _facts(copy) if copy.id else [{"STUDY": copy.contents.title}, *[{}] * (len(copy.contents.chapters) - 1)]
    facts[0]["SEAL"] = _seal(copy) if copy.id else ""
    return "".join(map(with_root, copy.contents.chapters.values(), [()] * len(facts), facts))


def read_copy(text: str, *, is_trusted: bool = False) -> Copy:
    """From a file or a link. What was stored here is trusted."""
    allowance = Allowance(text)
    games = list(game_texts(text, allowance))
    facts = list(map(root_values, games))
    boards = [tuple(map(root.get, ("SZ", "SEED", "BOARD"))) for root in facts]
    allowance.spend(_GAME_ITEMS * len(games) + _BOARD_ITEMS * len(set(boards)))
    with suppress(MudcrackError, KeyError):
        copy = _as_stated(games, facts)
        if is_trusted or facts[0]["SEAL"] == _seal(copy):
            return copy
    games = [with_root(game, IDENTITY) for game in games]
    if len(set(boards)) <= _BOARDS_MADE_AT_ONCE:
        study = read_study("".join(games))
        if "KIND" not in facts[0]:
            from mudcrack.game.problems import pose_problems  # few files need it

            pose_problems(study)
        return copy_of(study)
    read_study("".join(map(_on_a_honeycomb, games)))  # which refuses an illegal move now, by its game's number
    title = next(filter(None, (root.get("STUDY", "").strip() for root in facts)), "")
    first, *others = (with_root(game, ("STUDY", "CA")).strip() + "\n" for game in games)
    texts = [write_sgf(read_chapter("", first, is_study=True)), *others]
    return Copy("", True, Contents(title, {new_id(): text for text in texts}))


def is_sealed(text: str, copy_id: str) -> bool:
    """Whether it is whole, and just as it was written. No board is made to tell."""
    with suppress(MudcrackError, KeyError):
        games = list(game_texts(text, Allowance(text)))
        copy = _as_stated(games, facts := list(map(root_values, games)))
        return copy.id == copy_id and facts[0]["SEAL"] == _seal(copy)
    return False


def copy_of(study: Study) -> Copy:
    """It has no identity yet."""
    chapters = study.chapters
    is_study = len(chapters) > 1 or any(chapter.is_study or chapter.exercise for chapter in chapters)
    for chapter in chapters:
        chapter.is_study = is_study
    return Copy(
        "",
        is_study,
        Contents(study.title, {chapter.id if is_study else GAME: write_sgf(chapter) for chapter in chapters}),
    )


def require_readable(sgf: str, changed: list[str]) -> None:
    """Of a whole copy, with the texts of the chapters that are new in it. Only one near a limit is read to tell."""
    if len(sgf) > MAX_SGF_BYTES // 4 and len(sgf.encode(errors="replace")) > MAX_SGF_BYTES:
        raise MudcrackError(_("this file is too large: the limit is {limit} bytes", limit=MAX_SGF_BYTES))
    games = sgf.count("SZ[") * (_GAME_ITEMS + _BOARD_ITEMS)
    if games + sgf.count(";") + sgf.count("[") + sgf.count("PL[") * _SET_UP_ITEMS > MAX_ITEMS:
        read_copy(sgf, is_trusted=True)
        for text in changed:
            read_chapter("", text, is_study=True)


def _on_a_honeycomb(game: str) -> str:
    """It has the same cells as any cracked board of its size, and takes no time to make."""
    seed = root_values(game).get("SEED", "").strip()
    return game if seed in ("", BENT) else with_root(game, ["SEED"], {"SEED": seed_text(parse_seed(seed).size, None)})


def _facts(copy: Copy) -> list[dict[str, str]]:
    first = {"STUDY": copy.contents.title, "UID": copy.id, "VERSION": str(copy.version)}
    if not copy.is_study:
        return [first]
    chapters = [{"CHAPTER": f"{name} {copy.edits.get(name, UNEDITED)}"} for name in copy.contents.chapters]
    return [first | {"TITLED": str(copy.titled), "ORDERED": str(copy.ordered)} | chapters[0], *chapters[1:]]


def _seal(copy: Copy) -> str:
    stated = "".join(value for facts in _facts(copy) for value in facts.values())
    return mark_of("".join(map(essence, [stated, *copy.contents.chapters.values()])))


def _as_stated(games: list[str], facts: list[dict[str, str]]) -> Copy:
    first, texts = facts[0], [with_root(game, (*IDENTITY, "STUDY")).strip() + "\n" for game in games]
    is_study, version = "ORDERED" in first, Version.parse(first.get("VERSION", ""))
    marks = [root["CHAPTER"].partition(" ") for root in facts] if is_study else []
    edits = {name: Edit.parse(edit) for name, _space, edit in marks}
    names = [*edits] or [GAME]
    if len(names) != len(texts) or not all(map(ID.fullmatch, [first["UID"], *names])):
        raise MudcrackError(_("its version is damaged or cut short"))
    copy = Copy(
        first["UID"], is_study, Contents(first.get("STUDY", ""), dict(zip(names, texts, strict=True))), version, edits
    )
    return copy._replace(titled=Edit.parse(first["TITLED"]), ordered=Edit.parse(first["ORDERED"])) if is_study else copy
