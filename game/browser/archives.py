"""Import from the zips that the build made. One package may be spread over several."""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from pkgutil import get_importer

from game.zstandard import zstd


class Bundles:
    def __init__(self) -> None:
        """Starts with the zips that came with the page."""
        self._archives = {path.stem: str(path.absolute()) for path in Path().glob("*.zip")}
        sys.meta_path.append(self)

    def has(self, archive: str) -> bool:
        return archive in self._archives

    def install(self, archive: str, data: bytes) -> None:
        if not self.has(archive):
            path = Path(f"{archive}.zip").absolute()
            path.write_bytes(zstd.decompress(data))
            self._archives[archive] = str(path)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        folder = name.rpartition(".")[0].replace(".", "/")
        importers = (get_importer(f"{archive}/{folder}") for archive in self._archives.values())
        specs = (importer.find_spec(name) for importer in importers if importer)
        return next((spec for spec in specs if spec and spec.loader), None)
