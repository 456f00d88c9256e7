"""A study's titles and chapters, and the ways to share it."""

from mudcrack.app.modes.study import commands
from mudcrack.app.modes.study.editor import Editor
from mudcrack.app.protocol.commands import Command, Export, Go
from mudcrack.app.protocol.effects import Effects, Print, Say
from mudcrack.app.protocol.places.study import StudyPlace
from mudcrack.app.session import Session
from mudcrack.app.terms import Terms
from mudcrack.app.ui.widgets import button, paragraph, row, select, share_button, text_box
from mudcrack.app.ui.words import colour_name
from mudcrack.errors import MudcrackError
from mudcrack.game.identity.trees import copied
from mudcrack.game.link import study_link
from mudcrack.game.record import Exercise, Record
from mudcrack.game.rules import Colour, Game
from mudcrack.game.tree import Node
from mudcrack.language import _
from mudcrack.picture.markup import Element
from mudcrack.picture.worksheet import worksheet

CHAPTERS = "chapters"  # as a tool
_LONGEST_TITLE = 80
_LONGEST_CHAT_LINK = 2000


def act_on_chapters(session: Session, editor: Editor, command: Command) -> Effects | None:
    study, index = editor.kept.study, editor.chapter
    match command:
        case commands.ShareStudy():
            return [_sharing(editor)]
        case commands.PrintWorksheet():
            return [Print(worksheet(study))]
        case commands.MakeStudy():
            copy = Record(copied(editor.record).root, is_study=True)
            session.library.save(kept := session.library.new(copy))
            return [Go(StudyPlace(tuple(editor.node.path()), tool=CHAPTERS, id=kept.id))]
        case _ if not editor.kept.is_study:
            return None
        case commands.OpenChapter(wanted):
            editor.open_chapter(wanted)
        case commands.NameStudy(title):
            with editor.editing(run="title", typed=editor.record.root):
                study.title = title[:_LONGEST_TITLE]
        case commands.NameChapter(named, title) if named == index:
            with editor.editing(run=editor.record, typed=editor.record.root):
                editor.record.title = title[:_LONGEST_TITLE]
        case commands.AddChapter(start):
            with editor.editing():
                study.chapters.insert(index + 1, Record(Node(_start(session, editor.node.game, start)), is_study=True))
                editor.open_chapter(index + 1)
        case commands.MoveChapter(by) if 0 <= index + by < len(study.chapters):
            with editor.editing():
                study.chapters.insert(index + by, study.chapters.pop(index))
                study.chapters[0].is_study = True
                editor.open_chapter(index + by)
        case commands.DeleteChapter() if len(study.chapters) > 1:
            with editor.editing():
                del study.chapters[index]
                study.chapters[0].is_study = True
                editor.open_chapter(index)
        case commands.SetExercise(kind):
            with editor.editing():
                editor.record.exercise = kind or None
        case commands.SetPupil(colour):
            with editor.editing():
                editor.record.person = colour or None
        case _:
            return None
    return []


def _start(session: Session, game: Game, start: str) -> Game:
    if start == "position":
        return game.edited({}, game.to_move)
    if start == "board":
        return Game(game.board)
    return Game(Terms(size=Terms.of(Record.of(game)).size).draw_board(session.rng))


def _sharing(editor: Editor) -> Say:
    saving = button(_("Save (SGF)"), Export("game"))
    try:
        link = study_link(editor.kept.sgf())
    except MudcrackError:
        return Say(_("This study is too long for a link. Send it as a file."), (saving,))
    sending = share_button(_("Send the link"), link, editor.kept.study.name or _("A study of Y."))
    if len(link) > _LONGEST_CHAT_LINK:
        return Say(_("This link is so long that some chats would cut it. A file is safer."), (saving, sending))
    return Say(_("The link carries the whole study."), (sending,))


def chapter_chooser(editor: Editor) -> Element:
    chapters = editor.kept.study.chapters
    titles = {at: f"{at + 1}/{len(chapters)} {chapter.title}" for at, chapter in enumerate(chapters)}
    return select(_("Chapter"), commands.OpenChapter(editor.chapter), titles) if len(chapters) > 1 else row()


def chapters_panel(editor: Editor) -> list[Element]:
    done = button(_("Done"), commands.PickTool(""), "primary")
    if not editor.kept.is_study:
        why = paragraph(_("Chapters and exercises belong to a study. The game stays as it is."))
        return [why, row(button(_("Make a study of this"), commands.MakeStudy()), done)]
    study, record, index = editor.kept.study, editor.record, editor.chapter
    kinds = {
        "": _("Reads it"),
        Exercise.WIN: _("Finds a winning move"),
        Exercise.LINE: _("Finds your move"),
        Exercise.ALONE: _("Wins with no replies"),
    }
    colours: dict[str, str] = {"": _("Whoever moves first"), **{colour.value: colour_name(colour) for colour in Colour}}
    return [
        text_box(_("Title of the study"), commands.NameStudy(study.title), _LONGEST_TITLE),
        chapter_chooser(editor),
        text_box(_("Title of the chapter"), commands.NameChapter(index, record.title), _LONGEST_TITLE),
        select(_("The pupil"), commands.SetExercise(record.exercise or ""), kinds),
        select(_("The pupil plays"), commands.SetPupil(record.person or ""), colours) if record.exercise else row(),
        row(
            button(_("Move up"), commands.MoveChapter(-1) if index else None),
            button(_("Move down"), commands.MoveChapter(1) if index + 1 < len(study.chapters) else None),
            button(_("Delete chapter"), commands.DeleteChapter() if len(study.chapters) > 1 else None),
        ),
        paragraph(_("Add a chapter:"), "small"),
        row(
            button(_("This position"), commands.AddChapter("position")),
            button(_("This board, empty"), commands.AddChapter("board")),
            button(_("A new board"), commands.AddChapter("new")),
        ),
        row(done),
    ]
