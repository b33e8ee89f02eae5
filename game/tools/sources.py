"""Where the site's sources and its npm packages are."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
# An installed wheel carries the top-level files inside the package.
ROOT = PACKAGE / "site" if (PACKAGE / "site").is_dir() else PACKAGE.parent
OLDEST_NODE = 20

_NPM_FILES = ("package.json", "package-lock.json")


class BuildError(Exception):
    """The message says what is missing and how to get it."""


def node() -> str:
    need = f"Building the site needs Node.js {OLDEST_NODE} or later"
    if not (path := shutil.which("node")):
        raise BuildError(f"{need}, and there is no `node` on the PATH. See https://nodejs.org")
    version = subprocess.run([path, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdecimal() or int(major) < OLDEST_NODE:
        raise BuildError(f"{need}, and this is {version or 'not one that runs'}.")
    return path


def node_modules() -> Path:
    """Fetched once for each lock file, into the user's cache folder."""
    lock = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()[:12]
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "huddle"
    home = cache / lock
    if not home.is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            fetched = Path(scratch, "npm")
            _npm_install(fetched)
            if not home.is_dir():  # another build may have got there first
                fetched.rename(home)
    return home / "node_modules"


def run_script(name: str, *arguments: object) -> str:
    """What a Node script of this folder prints. Its first argument is where the packages are."""
    command = [node(), Path(__file__).with_name(name), node_modules(), *arguments]
    result = subprocess.run([*map(str, command)], capture_output=True, text=True)
    if result.returncode:
        raise BuildError(f"The build’s script {name} failed:\n{result.stderr[-2000:]}")
    return result.stdout


def _npm_install(folder: Path) -> None:
    node()
    if not (npm := shutil.which("npm")):
        raise BuildError("Building the site needs npm, which comes with Node.js.")
    folder.mkdir()
    for name in _NPM_FILES:
        shutil.copy(ROOT / name, folder)
    command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise BuildError(
            "The first build needs the network, to fetch Pyodide and PyScript with npm."
            f" That failed:\n{result.stderr.strip()}"
        )
