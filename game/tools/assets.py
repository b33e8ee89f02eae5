"""The files that a build takes from npm and from static/."""

import json
import re
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from game.features.whole_class.markers import PATTERNS
from game.tools.bytecode import LIBRARIES, file_name
from game.tools.site import Site
from game.tools.sources import ROOT, node_modules
from game.tools.styles import style_sheet

FONT = "@fontsource/lexend"
WEIGHTS = (400, 600, 700)  # fixed weights lay out faster than one variable font
MATHS_FONT = "@fontsource/noto-sans-math"
# Chrome then compiles a script as it downloads, and not later on the page's own thread.
COMPILE_AT_ONCE = b"//# allFunctionsCalledOnLoad\n"
_SHIPPED = (
    FONT,
    MATHS_FONT,
    "@pyscript/core",
    "idb",
    "idiomorph",
    "lucide-static",
    "pyodide",
    "temml",
    "zxing-wasm",
)
_MARKERS_NOTICE = (
    "By S. Garrido-Jurado, R. Muñoz-Salinas, F. J. Madrid-Cuevas and R. Medina-Carnicer (2016), "
    "as OpenCV publishes it. Apache-2.0, https://github.com/opencv/opencv"
)


def runtime_files(standard_library: bytes) -> dict[str, bytes]:
    pyodide, pyscript = node_modules() / "pyodide", node_modules() / "@pyscript/core/dist"
    files = [ROOT / "static/interpreter.js", pyodide / "pyodide.asm.wasm"]
    # PyScript loads its `error` plugin even when that is switched off.
    files += [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    made = {file_name("runtime"): standard_library, "pyodide-lock.json": json.dumps(lock).encode()}
    for module in ("pyodide", "pyodide.asm"):
        made[f"{module}.js"] = COMPILE_AT_ONCE + (pyodide / f"{module}.mjs").read_bytes()
    return _by_name(files) | made


def vendor_files() -> dict[str, bytes]:
    modules = node_modules()
    files = [modules / "idiomorph/dist/idiomorph.min.js"]
    fonts = [font for n in WEIGHTS for font in (modules / FONT).glob(f"files/*-{n}-normal.woff2")]
    return _by_name(files + fonts) | {"idb.js": (modules / "idb/build/index.js").read_bytes()}


def zxing_files() -> dict[str, bytes]:
    zxing = node_modules() / "zxing-wasm/dist"
    files = [ROOT / "static/scanner-worker.js", zxing / "reader/zxing_reader.wasm"]
    return _by_name(files) | {"zxing.js": (zxing / "iife/reader/index.js").read_bytes()}


def answer_card_files() -> dict[str, bytes]:
    codes = f"const CODES = {json.dumps(list(PATTERNS.values()))};"
    return _by_name(list(ROOT.glob("static/answer-cards/*.js"))) | {"codes.js": codes.encode()}


def maths_files() -> dict[str, bytes]:
    """Temml with mhchem, and a font: roots and brackets stretch only in one made for maths."""
    temml = node_modules() / "temml/dist"
    [font] = (node_modules() / MATHS_FONT).glob("files/*.woff2")
    styles = (temml / "Temml-NotoSans.css").read_text(encoding="utf-8")
    styles = styles.replace(
        "url('NotoSansMath-Regular.ttf');", f"url({font.name}); font-display: swap;"
    )
    # Their only minified builds are classic scripts.
    scripts = (temml / "temml.min.js", temml.parent / "contrib/mhchem/mhchem.min.js")
    module = b"\n".join([*(script.read_bytes() for script in scripts), b"export default temml;"])
    return _by_name([font]) | {"temml.js": module, "temml.css": styles.encode()}


def static_files(site: Site) -> dict[str, bytes]:
    static = ROOT / "static"
    files = {f"js/{path.name}": path.read_bytes() for path in sorted(static.glob("js/*.js"))}
    files |= _by_name([static / "download-worker.js"])
    faces = "".join((node_modules() / FONT / f"{n}.css").read_text("utf-8") for n in WEIGHTS)
    faces = re.sub(r", url\([^)]*\) format\('woff'\)", "", faces)
    faces = faces.replace("./files/", f"../../{site.path('vendor/')}")
    return files | {"css/huddle.css": f"{faces}\n{style_sheet()}".encode()}


def icon_files() -> dict[str, bytes]:
    return _by_name(list((ROOT / "static/icons").iterdir()))


def licences() -> bytes:
    """The notices that must travel with the libraries in the site."""
    parts = [("Huddle", (ROOT / "LICENSE").read_text(encoding="utf-8"))]
    for name in _SHIPPED:
        folder = node_modules() / name
        about = json.loads((folder / "package.json").read_bytes())
        texts = [path.read_text(encoding="utf-8") for path in sorted(folder.glob("LICENSE*"))]
        title = f"{name} {about['version']}, {about['license']}, {about.get('homepage', '')}"
        parts.append((title, "\n".join(texts)))
    for name in LIBRARIES:
        package = distribution(packages_distributions()[name][0])
        found = [path for path in package.files or () if re.match("LICEN[CS]E", path.name)]
        parts.append(
            (f"{package.name} {package.version}", "\n".join(path.read_text() for path in found))
        )
    parts.append(("ZXing-C++, in zxing-wasm", "Apache-2.0, https://github.com/zxing-cpp/zxing-cpp"))
    parts.append(("ARUCO_MIP_36h12, the patterns on answer cards", _MARKERS_NOTICE))
    parts.append(("Python", "PSF License Agreement, https://docs.python.org/3/license.html"))
    return "\n\n".join(f"==== {title}\n\n{text}" for title, text in parts).encode()


def _by_name(files: list[Path]) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in sorted(files)}
