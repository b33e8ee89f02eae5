"""Imports from the archives that the build made. One package may be spread over several.

An archive is a marshalled dict of files by path, as finding each module in a zip slows the start.
Python's own library comes that way too, so this may import only what the build lists as
`BEFORE_ARCHIVES`.
"""

import marshal
from importlib.machinery import ModuleSpec, SourcelessFileLoader


class _Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, bytecode: bytes) -> None:
        super().__init__(name, path)
        self._bytecode = bytecode

    def get_data(self, path: str) -> bytes:
        return self._bytecode


class Archives:
    """A finder for `sys.meta_path`."""

    def __init__(self, folder: str) -> None:
        """Files other than code are written to `folder`, for `importlib.resources` to find."""
        self._folder = folder
        self._bytecode: dict[str, bytes] = {}
        self.names: set[str] = set()

    def add(self, name: str, archive: bytes) -> None:
        for file, content in marshal.loads(archive).items():
            if file.endswith(".pyc"):
                self._bytecode[file] = content
            else:
                _write(f"{self._folder}/{file}", content)
        self.names.add(name)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for file, is_package in ((f"{stem}.pyc", False), (f"{stem}/__init__.pyc", True)):
            if bytecode := self._bytecode.get(file):
                origin = f"{self._folder}/{file}"
                loader = _Loader(name, origin, bytecode)
                spec = ModuleSpec(name, loader, origin=origin, is_package=is_package)
                spec.has_location = True  # or the module would have no `__file__`
                return spec
        return None


def _write(path: str, content: bytes) -> None:
    from pathlib import Path  # it comes in the first archive

    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(content)
