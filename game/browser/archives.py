"""Imports from the archives that the build made. One package may be spread over several.

An archive is a marshalled dict of files by path, as finding each module in a zip slows the start.
Python's own library comes that way too, so this may import only what the build lists as
`BEFORE_ARCHIVES`.
"""

# ruff: noqa: PTH123  (pathlib is in the first archive)

import marshal
from importlib.machinery import ModuleSpec, SourcelessFileLoader

_Place = tuple[str, int, int]  # the file that holds a module's bytecode, its start and its length


class _Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, place: _Place) -> None:
        super().__init__(name, path)
        self._place = place

    def get_data(self, path: str) -> bytes:
        stored, start, length = self._place
        with open(stored, "rb", buffering=0) as file:
            file.seek(start)
            return file.read(length)


class Archives:
    """A finder for `sys.meta_path`."""

    def __init__(self, folder: str) -> None:
        """Files other than code are written to `folder`, for `importlib.resources` to find."""
        self._folder = folder
        self._places: dict[str, _Place] = {}
        self.names: set[str] = set()

    def add(self, name: str, archive: bytes) -> None:
        files: dict[str, bytes] = marshal.loads(archive)
        modules = {path: files.pop(path) for path in [*files] if path.endswith(".pyc")}
        # Bytecode must stay, as a library may import a module afresh (defusedxml does). In a file
        # it takes none of the Wasm heap, which never shrinks.
        stored, start = f"{self._folder}-{name}.bytecode", 0
        with open(stored, "wb") as file:
            file.write(b"".join(modules.values()))
        for path, bytecode in modules.items():
            self._places[path] = (stored, start, len(bytecode))
            start += len(bytecode)
        for path, content in files.items():
            _write(f"{self._folder}/{path}", content)
        self.names.add(name)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if place := self._places.get(file):
                origin = f"{self._folder}/{file}"
                loader = _Loader(name, origin, place)
                spec = ModuleSpec(name, loader, origin=origin, is_package=is_package)
                spec.has_location = True  # or the module would have no `__file__`
                return spec
        return None


def _write(path: str, content: bytes) -> None:
    from pathlib import Path  # it comes in the first archive

    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content)
