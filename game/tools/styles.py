"""The site's one style sheet. Its drawings are inside it, so that none waits for a request."""

import re
from pathlib import Path
from urllib.parse import quote

from game.tools.sources import ROOT, run_script

BITMAP_ZOOM = 2  # a piece is then 200 pixels wide
_ART = r"url\(\.\./(art/.+?)\)"


def style_sheet() -> str:
    static = ROOT / "static"
    names = re.findall(r'@import "(.+)";', (static / "css/huddle.css").read_text("utf-8"))
    sheet = "\n".join((static / "css" / name).read_text("utf-8") for name in names)
    addresses = _data_urls({static / name for name in re.findall(_ART, sheet)})
    return re.sub(_ART, lambda it: f"url('{addresses[static / it[1]]}')", sheet)


def _data_urls(files: set[Path]) -> dict[Path, str]:
    """A PNG is made from the SVG of the same name."""
    bitmaps = [file for file in files if file.suffix == ".png"]
    made = run_script("bitmaps.mjs", BITMAP_ZOOM, *(file.with_suffix(".svg") for file in bitmaps))
    addresses = dict(zip(bitmaps, made.split(), strict=True))
    return addresses | {file: _svg_url(file) for file in files if file.suffix == ".svg"}


def _svg_url(drawing: Path) -> str:
    svg = re.sub(r"\n *", "", drawing.read_text("utf-8"))
    return "data:image/svg+xml," + quote(svg, safe=' "<>=/:')
