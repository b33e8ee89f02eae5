"""Fill in the top-level index.html."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import get_args

import htpy as h
from markupsafe import Markup, escape

from game.rules.cards import Json
from game.shell.widgets.icons import Icon
from game.tools.assets import WEIGHTS
from game.tools.bytecode import file_name
from game.tools.early_screens import early_screens
from game.tools.page_text import with_text
from game.tools.site import Site
from game.tools.sources import ROOT, node_modules

_NOT_PRELOADED = (
    "language.js",
    "boot.js",
    "camera.js",
    "scanner.js",
    "course.js",
    "drawings.js",
    "answer_cards.js",
    "agreement.js",
    "pictures.js",
    "maths.js",
    "shrinking.js",
    "painting.js",
    "marking.js",
    "maths_keys.js",
    "projector.js",
    "sound.js",
    "effects.js",
    "music.js",
    "instruments.js",
)


def index_html(
    site: Site, bundles: Mapping[str, list[str]], decks: Mapping[str, bytes], languages: Json
) -> str:
    """`bundles` names the archives that each bundle needs."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    config["interpreter"] = f"./{site.path(config['interpreter'])}"
    config["files"] = {f"./{site.path(path)}": to for path, to in config["files"].items()}
    home, *others = early_screens(decks, {tag: it["name"] for tag, it in languages.items()})
    templates = [
        h.template(data_route=frame["route"], data_key=frame["key"], data_theme=frame["theme"])[
            Markup(frame["html"])
        ]
        for frame in others
    ]
    # PyScript also loads every plugin for MicroPython, unless told not to.
    no_plugins = h.mpy_config(hidden=True)[json.dumps({"plugins": config["plugins"]})]
    archives = sorted({archive for needed in bundles.values() for archive in needed})
    on_demand = {
        "bundles": bundles,
        "archives": {name: site.checked(f"{name}/{file_name(name)}") for name in archives},
        "decks": {name: site.checked(f"decks/{name}.json") for name in decks},
        "pictures": site.checked("picture-list/pictures.json"),
        "maths": {"temml": site.path("maths/temml.js"), "styles": site.path("maths/temml.css")},
    }
    page = with_text((ROOT / "index.html").read_text(encoding="utf-8"), languages)
    start, end = page.index("<!-- build:home -->"), page.index("</main>")
    return (
        (page[:start] + "<!-- build:home -->" + page[end:])
        .replace('"static/icons/', f'"{site.path("icons/")}')
        .replace('"static/', f'"{site.path("static/")}')
        .replace('config="pyscript.toml"', f'config="{escape(json.dumps(config))}"')
        .replace('id="screen"', f'id="screen" data-key="{home["key"]}"')
        .replace("<!-- build:head -->", _head(site, config, on_demand))
        .replace("<!-- build:body -->", str(h.fragment[_sprite(), templates, no_plugins]))
        .replace("<!-- build:home -->", home["html"])
    )


def _head(site: Site, config: Json, on_demand: Json) -> str:
    runtime = [path for path in site.files if path.startswith(site.path("runtime/"))]
    large = [path for path in runtime if path.endswith((".wasm", ".bin", ".json"))]
    large += [path.removeprefix("./") for path in config["files"]]
    build = {
        "pyscript": site.path("runtime/core.js"),
        "modules": [path for path in runtime if path.endswith("js")],
        "downloader": site.path("static/download-worker.js"),
        "idb": site.path("vendor/idb.js"),
        "scanner": site.path("zxing/scanner-worker.js"),
        "answerCards": site.path("answer-cards/worker.js"),
        "sizes": {path: len(site.files[path]) for path in large},
        **on_demand,
    }
    scripts = [path for path in site.files if path.startswith(site.path("static/js/"))]
    modules = [path for path in scripts if not path.endswith(_NOT_PRELOADED)]
    fonts = [site.path(f"vendor/lexend-latin-{weight}-normal.woff2") for weight in WEIGHTS]
    return str(
        h.fragment[
            h.link(rel="manifest", href="manifest.webmanifest"),
            h.script(id="build", type="application/json")[Markup(json.dumps(build))],
            # Or the home screen would be laid out twice, first in the system's font.
            [h.link(rel="preload", href=it, as_="font", crossorigin=True) for it in fonts],
            [h.link(rel="modulepreload", href=path) for path in modules],
            h.script(defer=True, src=site.path("vendor/idiomorph.min.js")),
            h.script(type="module", src=site.path("static/js/main.js")),
        ]
    )


def _sprite() -> Markup:
    symbols = []
    for name in get_args(Icon):
        drawing = (node_modules() / f"lucide-static/icons/{name}.svg").read_text(encoding="utf-8")
        shapes = "".join(re.findall(r"<(?!svg|!)\w[^>]*/>", drawing))
        symbols.append(f'<symbol id="i-{name}" viewBox="0 0 24 24">{shapes}</symbol>')
    return Markup(f'<svg hidden aria-hidden="true">{"".join(symbols)}</svg>')
