"""A walk through every screen, in any language. Each part yields a screen's title when that screen is showing."""

from support.games import searching_with, shipped_model

FINE_GAME = ("4711", "b8,e8,f8,d7,g9,f9,d6,d5,d4,e5,d8,e9,b4,c6,f10,a5,d10,e10,e7,c4")
UNDER_WAY = f"seed={FINE_GAME[0]}&you=black&moves={','.join(FINE_GAME[1].split(',')[:12])}"
LOST = "seed=7:123&you=black&vs=level3&moves=d5,swap,c3,b4,e7,d4,a3,a4,c5,d6,d7,c7"


def play(person):
    yield "A first visit"
    person.follows(UNDER_WAY).waits_for_ginny()
    yield "A game"
    person.sends("ask-hint").is_idle()
    yield "A hint"
    person.sends("ask-hint").is_idle()
    yield "A hint's cell"
    person.sends("ask-hint").sends("prefer", name="connections", value=True).is_idle()
    yield "Connections"
    person.sends("prefer", name="connections", value=False).follows("seed=15w200:999999999999&you=white&moves=h12")
    yield "The pie rule, on the largest board"
    person.follows("seed=bent&you=both&moves=a1,b2,c3").sends("undo")
    yield "Two people on the bent board"
    person.sends("open-typed", text="mud")
    yield "A message"


def ends(person):
    choose = searching_with(shipped_model().evaluate)
    person.follows("seed=5:3&you=black&vs=level1")
    while not (game := person.waits_for("yours", "over").game).winner:
        person.claims(choose(game, 30))
    yield "A win"
    person.follows("seed=5:4&you=black&vs=level5").plays_to_the_end()
    yield "A loss"


def review(person):
    person.follows(LOST).sends("open-review").is_idle()
    yield "A review"
    person.sends("show-answer").is_idle()
    yield "Its answer"
    person.sends("go-to-moment", index=9).is_idle()
    yield "Its end"


def learn(person):
    person.sends("go-learn").page.wait_for_selector(".pips")
    person.sends("turn-to", path=["b3", "c4", "b4"]).is_idle()
    yield "The course"
    person.sends("go", place={"mode": "lesson", "chapter": "bridge", "step": 2}).is_idle()
    yield "An exercise"
    person.sends("show-answer").is_idle()
    yield "Its solution"
    person.sends("show-dialog", name="course").is_idle()
    yield "Its chapters"
    person.sends("close-dialog")


def puzzles(person):
    person.sends("show-dialog", name="today").is_idle()
    yield "Today"
    person.sends("go", place={"mode": "puzzle", "name": "today"}).is_idle()
    yield "A puzzle"
    person.clicks(person.page.locator("[data-cell].open").first).is_idle()
    yield "A try"
    person.sends("show-dialog", name="puzzles").is_idle()
    yield "All puzzles"
    person.sends("close-dialog")


def friend(person):
    person.sends("go-friend")
    yield "Inviting a friend"
    person.sends("go-play")


def study(person):
    person.follows(LOST.removesuffix(",d6,d7,c7")).sends("open-study").is_idle()
    yield "Study"
    person.sends("make-exercise").is_idle()
    for section in ("edit", "chapters", "share"):
        person.sends("show-section", section=section)
        yield f"Study: {section}"
    person.sends("show-section", section="edit").sends("pick-tool", tool="black")
    yield "Study: stones"
    person.sends("go-play")


def dialogs(person):
    for name in ("opponents", "progress", "games", "options", "files"):
        person.sends("show-dialog", name=name).is_idle()
        yield name.title()
    person.sends("close-dialog")
    for name in ("menu", "help", "keys", "about"):
        person.page.locator(f"[data-opens={name}]").dispatch_event("click")
        yield name.title()
    person.page.keyboard.press("Escape")


PARTS = {part.__name__: part for part in (play, ends, review, learn, puzzles, friend, study, dialogs)}
