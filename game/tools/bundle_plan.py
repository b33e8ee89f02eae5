"""Which of our modules go into which archive, worked out from what each one imports."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from game.bundling import ON_REQUEST, bundle_of
from game.games import REGISTER
from game.shell.routes import ROUTES

START = "game"  # the bundle that comes with the page


@dataclass(frozen=True)
class Bundle:
    modules: list[str]
    needs: list[str]  # the other bundles that it imports from, directly or not, apart from START


def plan(package: Path) -> dict[str, Bundle]:
    """By name. START is first, and a bundle follows those that it needs, unless they need it."""
    imports = _imports(package)
    first_screen = [ROUTES[0].entry_point, *(parts.tile for parts in REGISTER.values())]
    roots = ["game.browser.main", *(entry.partition(":")[0] for entry in first_screen)]
    # Any save may have to be replayed, so every game's rules are there from the start.
    at_start = _reached([*roots, *(it for it in imports if it.startswith("game.rules"))], imports)
    home = {module: START if module in at_start else bundle_of(module) for module in imports}
    direct: dict[str, set[str]] = {bundle: set() for bundle in home.values()}
    for module, imported in imports.items():
        direct[home[module]] |= {home[other] for other in imported}
    needs = {bundle: _reached([bundle], direct) - {bundle, START} for bundle in direct}
    order = sorted(direct, key=lambda bundle: (bundle != START, len(needs[bundle]), bundle))
    return {
        bundle: Bundle(sorted(it for it in home if home[it] == bundle), sorted(needs[bundle]))
        for bundle in order
    }


def _imports(package: Path) -> dict[str, set[str]]:
    """Each module that the browser may run, with those of ours that it imports."""
    paths = {
        ".".join(path.relative_to(package.parent).with_suffix("").parts): path
        for path in package.rglob("*.py")
        if not path.is_relative_to(package / "tools")
    }
    paths = {name.removesuffix(".__init__"): path for name, path in paths.items()}
    return {
        module: {*_named_in(path), module.rpartition(".")[0]} & paths.keys() - {*ON_REQUEST}
        for module, path in paths.items()
    }


def _named_in(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))


def _reached(starts: Iterable[str], edges: Mapping[str, set[str]]) -> set[str]:
    reached, waiting = set[str](), list(starts)
    while waiting:
        if (node := waiting.pop()) not in reached:
            reached.add(node)
            waiting += edges[node]
    return reached
