"""Compile just the Python that the page needs. Compiling it at every start would take seconds."""

import codecs
import io
import json
import marshal
import shutil
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

from game.decks.formats import ENCODINGS
from game.tools.bundle_plan import START, Bundle, plan
from game.tools.sources import PACKAGE, BuildError, node_modules, run_script
from game.zstandard import zstd

LIBRARIES = (
    "htpy",
    "markupsafe",
    "dacite",
    "segno",
    "defusedxml",
    "openpyxl",
    "et_xmlfile",
    "pypdf",
    "chardet",
    "markdown_it",
    "mdurl",
    "fsrs",
    "typing_extensions",
)

# What PyScript imports as it starts. This list alone decides the runtime's standard library,
# so that a change to the app never costs a tablet the runtime again.
RUNTIME = ["asyncio", "base64", "html", "inspect", "json", "pathlib", "pyodide.ffi", "traceback"]

# Python starts from a zip with these. The rest of the runtime is one archive inside that zip.
BEFORE_ARCHIVES = (
    "encodings/",
    "sitecustomize.",
    "archives.",
    "importlib/__init__.",
    "warnings.",
    "_py_warnings.",
)

# Imports that libraries make only when they are used, which importing our modules cannot find.
LAZY = {
    START: ["encodings.utf_8_sig", "struct", "unicodedata"],
    "formats": [
        *(f"encodings.{codec}" for codec in ("ascii", "cp437", "cp1252", "latin_1", "shift_jis")),
        *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_be", "_le")),
    ],
    "decoding": [
        *(f"encodings.{codecs.lookup(name).name}".replace("-", "_") for name in ENCODINGS),
        *(f"encodings.{codec}" for codec in ("cp037", "gbk", "shift_jis_2004")),  # for chardet
        "importlib.readers",
        "importlib.resources._adapters",
    ],
    "read-pdf": [
        *(
            f"pypdf.{it}"
            for it in ("_codecs.core_font_metrics", "filters", "generic._image_inline")
        ),
        *(f"encodings.{it}" for it in ("charmap", "cp932", "cp950", "gb18030", "gb2312", "gbk")),
        "encodings.mac_roman",
    ],
    "read-workbook": ["_strptime"],
}

# Archives are compressed with Zstandard. For those that Python starts from, compressing is left to
# the host, as a browser unpacks faster than Python does.
# GitHub Pages compresses a file that ends in .bin, but none that ends in .zip.
AT_START = ("runtime", START, f"{START}-libraries")

# Files other than code that a bundle's libraries read.
DATA = {"decoding": "chardet/models/*.bin"}


def compile_archives() -> tuple[dict[str, bytes], dict[str, list[str]]]:
    """The archives by name, and the names of those that each bundle needs.

    Besides `runtime`, each bundle has one of our code, and `BUNDLE-libraries` if it needs any.
    """
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        _gather(work / "source")
        bundles = plan(work / "source/game")
        (work / "stages.json").write_text(json.dumps(_stages(work / "source", bundles)))
        run_script("compile.mjs", work)
        for bundle, pattern in DATA.items():
            for file in (work / "source").glob(pattern):
                libraries = work / "compiled" / f"{bundle}-libraries"
                shutil.copy(file, libraries / file.relative_to(work / "source"))
        archives = {folder.name: _archive(folder) for folder in (work / "compiled").iterdir()}
    needed = {
        name: [
            archive
            for part in (*bundle.needs, name)
            for archive in (part, f"{part}-libraries")
            if archive in archives
        ]
        for name, bundle in bundles.items()
        if name != START
    }
    return archives, needed


def _gather(source: Path) -> None:
    skip = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
    shutil.copytree(PACKAGE, source / "game", ignore=skip)
    shutil.copytree(node_modules() / "@pyscript/core/src/stdlib/pyscript", source / "pyscript")
    shutil.copy(Path(__file__).with_name("site_start.py"), source / "sitecustomize.py")
    shutil.copy(source / "game/browser/archives.py", source)
    shutil.move(source / "game/patches/unused_modules.py", source)
    for library in LIBRARIES:
        spec = find_spec(library)
        if not spec or not spec.origin:
            raise BuildError(f"The Python package {library} is not installed.")
        if spec.submodule_search_locations:
            shutil.copytree(Path(spec.origin).parent, source / library, ignore=skip)
        else:
            shutil.copy(spec.origin, source)


def _stages(source: Path, bundles: dict[str, Bundle]) -> dict[str, dict[str, list[str]]]:
    """For each archive: our modules, what to import to find its libraries, and whose it can use."""
    pyscript = [f"pyscript/{file.name}" for file in (source / "pyscript").glob("*.py")]
    start = [file.name for file in source.glob("*.py")]
    stages = {"runtime": {"files": [*pyscript, *start], "imports": RUNTIME, "needs": []}}
    for name, bundle in bundles.items():
        paths = (source / module.replace(".", "/") for module in bundle.modules)
        files = (
            path / "__init__.py" if path.is_dir() else path.with_suffix(".py") for path in paths
        )
        # The browser's own modules can be imported only in a browser.
        ours = [module for module in bundle.modules if not module.startswith("game.browser")]
        stages[name] = {
            "files": [file.relative_to(source).as_posix() for file in files],
            "imports": [*ours, *LAZY.get(name, ())],
            "needs": ["runtime", START, *bundle.needs],
        }
    return stages


def file_name(archive: str) -> str:
    return f"{archive}.bin" if archive in AT_START else f"{archive}.zst"


def _archive(folder: Path) -> bytes:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    if folder.name == "runtime":
        first = {file: files.pop(file) for file in [*files] if file.startswith(BEFORE_ARCHIVES)}
        return _zipped(first | {"runtime.bin": _marshalled(files)})
    archive = _marshalled(files)
    return archive if folder.name in AT_START else zstd.compress(archive, level=19)


def _marshalled(files: dict[str, bytes]) -> bytes:
    return marshal.dumps(files, 2)  # in this version, every Python writes the same bytes


def _zipped(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file, content in files.items():
            # A bare ZipInfo has a fixed date, so the same code gives the same bytes.
            archive.writestr(zipfile.ZipInfo(file), content)
    return buffer.getvalue()
