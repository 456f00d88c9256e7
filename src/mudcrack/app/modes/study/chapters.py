"""A study's titles and chapters."""

from mudcrack.app.modes.study import commands
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.modes.study.exercises import kind_fields
from mudcrack.app.protocol.commands import Command, Go
from mudcrack.app.protocol.effects import Effects
from mudcrack.app.protocol.places import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.widgets import button, entry, field, heading, icon_button, listing, paragraph, row, text_box
from mudcrack.game.identity.trees import copied
from mudcrack.game.record import Record
from mudcrack.game.rules import Game
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element, element

_LONGEST_TITLE = 80
_MOST_LISTED = 12  # more are chosen from a menu


def act_on_chapters(session: Session, editor: Editor, command: Command) -> Effects | None:
    study, index = editor.kept.study, editor.chapter
    match command:
        case commands.MakeStudy():
            copy = Record(copied(editor.record).root, is_study=True)
            session.library.save(kept := session.library.new(copy))
            return [Go(StudyPlace(tuple(editor.node.path()), id=kept.id, section="chapters"))]
        case _ if not editor.kept.is_study:
            return None
        case commands.NameStudy(title):
            with editor.editing(run=(study, len(title) < len(study.title)), typed=editor.record.root):
                study.title = title[:_LONGEST_TITLE]
        case commands.NameChapter(named, title) if named == index:
            with editor.editing(run=(editor.record, len(title) < len(editor.record.title)), typed=editor.record.root):
                editor.record.title = title[:_LONGEST_TITLE]
        case commands.AddChapter(start):
            editor.add_chapter(Record(Node(_start(session, editor.node.game, start)), is_study=True))
        case commands.MoveChapter(by) if 0 <= index + by < len(study.chapters):
            with editor.editing():
                study.chapters.insert(index + by, study.chapters.pop(index))
                editor.open_chapter(index + by)
        case commands.DeleteChapter() if len(study.chapters) > 1:
            with editor.editing():
                del study.chapters[index]
                editor.open_chapter(index)
        case _:
            return None
    return []


def _start(session: Session, game: Game, start: str) -> Game:
    if start == "position":
        return game.edited({}, game.to_move)
    if start == "board":
        return Game(game.board)
    return Game(Terms(size=Terms.of(Record.of(game)).size).draw_board(session.rng))


def chapter_name(chapter: Record, index: int) -> str:
    if chapter.title.strip():
        return f"{index + 1}. {chapter.title}"
    return _("Exercise {number}", number=index + 1) if chapter.exercise else _("Chapter {number}", number=index + 1)


def title_box(editor: Editor) -> Element:
    return text_box(_("Title of the study"), commands.NameStudy(editor.kept.study.title), _LONGEST_TITLE)


def chapter_chooser(editor: Editor) -> Element:
    chapters = editor.kept.study.chapters
    titles = {at: chapter_name(chapter, at) for at, chapter in enumerate(chapters)}
    if len(chapters) == 1:
        return row()
    earlier, later = (
        commands.OpenChapter(at) if at in titles else None for at in (editor.chapter - 1, editor.chapter + 1)
    )
    options = [element("option", title, value=at) for at, title in titles.items()]
    return row(
        icon_button(_("Previous chapter"), earlier, "arrow-left", aria_keyshortcuts="["),
        field("select", commands.OpenChapter(editor.chapter), options, aria_label=_("Chapter")),
        icon_button(_("Next chapter"), later, "arrow-right", aria_keyshortcuts="]"),
        style="toolbar chooser",
    )


def chapters_aside(editor: Editor) -> list[Element]:
    is_listed = editor.kept.is_study and len(editor.kept.study.chapters) <= _MOST_LISTED
    return [heading(_("Chapters")), _chapter_list(editor)] if is_listed else []


def _chapter_list(editor: Editor) -> Element:
    if len(chapters := editor.kept.study.chapters) > _MOST_LISTED:
        return chapter_chooser(editor)
    entries = (
        entry(
            chapter_name(chapter, at),
            "",
            commands.OpenChapter(at),
            icon="puzzle" if chapter.exercise else "book-open",
            current=at == editor.chapter,
        )
        for at, chapter in enumerate(chapters)
    )
    return listing(*entries)


def chapters_panel(editor: Editor) -> list[Element]:
    if not editor.kept.is_study:
        why = paragraph(_("Chapters and exercises belong to a study. The game stays as it is."))
        return [why, row(button(_("Make a study of this"), commands.MakeStudy()), _new_study_button())]
    record, index, count = editor.record, editor.chapter, len(editor.kept.study.chapters)
    arranging = (
        icon_button(_("Move up"), commands.MoveChapter(-1) if index else None, "chevron-up"),
        icon_button(_("Move down"), commands.MoveChapter(1) if index + 1 < count else None, "chevron-down"),
        button(_("Delete chapter"), commands.DeleteChapter(), icon="trash-2"),
    )
    return [
        _chapter_list(editor) if count > 1 else row(),
        text_box(_("Title of the chapter"), commands.NameChapter(index, record.title), _LONGEST_TITLE),
        row(*kind_fields(editor), style="stack"),
        row(*(arranging if count > 1 else ())),
        paragraph(_("Add a chapter:"), "small"),
        row(
            button(_("This position"), commands.AddChapter("position")),
            button(_("This board, empty"), commands.AddChapter("board")),
            button(_("A new board"), commands.AddChapter("new")),
        ),
        title_box(editor),
        row(_new_study_button()),
    ]


def _new_study_button() -> Element:
    return button(_("New study"), Go(StudyPlace(is_new=True)), icon="plus")
