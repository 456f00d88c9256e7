"""Pictures of every screen, to be looked at, and a list of what is wrong with their layout."""

from argparse import ArgumentParser
from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image

from support.browser import LOOKS
from support.camera import camera
from support.tour import FINE_GAME, PARTS, UNDER_WAY

ROOT = Path(__file__).parents[2]
SHEETS = ROOT / "sheets"
USUAL_LOOKS = ("phone", "desktop")
ENGLISH_LOOKS = (*USUAL_LOOKS, "phone-dark", "desktop-dark")
PREVIEW = """<body style="margin:0;height:630px;display:flex;align-items:center;background:#f5ecdc;color:#33221a;
  font:31px/1.25 Charter,Georgia,serif"><img width="680" style="margin-left:20px" src="data:image/png;base64,{board}">
  <div style="width:480px"><b style="font-size:68px">Mudcrack <span style="color:#9a3f1c">Y</span></b>
  <p style="margin:14px 0">Join all three sides.<br>Every game has a new board.</div>"""


def main():
    parser = ArgumentParser(prog="python build.py sheet", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--languages", nargs="+", default=("en", "de", "ja"), help="each costs one visit")
    parser.add_argument("--looks", nargs="+", choices=LOOKS, help="by default phone and desktop, in English dark too")
    parser.add_argument("--pictures", action="store_true", help="write the README's pictures and the link preview")
    options = parser.parse_args()
    SHEETS.mkdir(exist_ok=True)
    if options.pictures:
        write_pictures()
        return
    for language in options.languages:
        write_sheets(language, options.parts, options.looks or (ENGLISH_LOOKS if language == "en" else USUAL_LOOKS))


def write_sheets(language, parts, looks):
    for old in SHEETS.glob(f"{language}-*.png"):
        old.unlink()
    with camera(SHEETS / language, looks=looks, locale=language) as person:
        for part in parts:
            for title in PARTS[part](person):
                person.shoots(title)


def write_pictures():
    with camera(SHEETS / "pictures", UNDER_WAY, device_scale_factor=1.5) as person:
        page = person.waits_for_ginny().is_idle().page
        _save(person.takes_on("desktop").page.screenshot(), "docs/screenshot.png")
        _save(person.takes_on("phone").page.screenshot(), "docs/screenshot-phone.png")
        person.takes_on("desktop").follows(f"seed={FINE_GAME[0]}&you=both&moves={FINE_GAME[1]}")
        page.evaluate("document.body.dataset.celebrates = true")
        page.locator(".corner").evaluate_all("corners => corners.forEach((corner) => corner.remove())")
        board = b64encode(page.locator(".stage").screenshot()).decode()
        card = page.context.browser.new_page(viewport={"width": 1200, "height": 630})
        card.set_content(PREVIEW.format(board=board))
        _save(card.screenshot(), "web/preview.png")


def _save(shot, name):
    """With a palette, it is a third of the size."""
    picture = Image.open(BytesIO(shot)).convert("RGB")
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=4).save(ROOT / name, optimize=True)
    print(ROOT / name)


if __name__ == "__main__":
    main()
