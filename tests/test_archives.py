"""The browser's importer, which is plain Python and so runs here too."""

import marshal
import sys
from importlib import import_module, resources
from importlib.util import MAGIC_NUMBER

import pytest

from game.browser.archives import Archives
from game.tools.compile_in_pyodide import UNCHECKED_HASH


def bytecode(source):
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(compile(source, "source", "exec"))


@pytest.fixture
def archives(tmp_path, monkeypatch):
    archives = Archives(f"{tmp_path}/archives")
    monkeypatch.setattr(sys, "meta_path", [archives, *sys.meta_path])
    archives.add("first", marshal.dumps({"quiz/__init__.pyc": bytecode("POINTS = 2")}))
    yield archives
    for name in ("quiz", "quiz.bonus"):
        sys.modules.pop(name, None)


def test_a_package_may_be_spread_over_archives_that_arrive_later(archives):
    with pytest.raises(ModuleNotFoundError, match=r"quiz\.bonus"):
        import_module("quiz.bonus")
    later = {"quiz/bonus.pyc": bytecode("from . import POINTS\nBONUS = POINTS + 1")}
    archives.add("later", marshal.dumps(later))
    assert import_module("quiz.bonus").BONUS == 3
    assert archives.names == {"first", "later"}


def test_a_library_finds_its_own_file_and_its_data(archives, tmp_path):
    archives.add("data", marshal.dumps({"quiz/words/en.bin": b"\x00\xff"}))
    assert import_module("quiz").__file__ == f"{tmp_path}/archives/quiz/__init__.pyc"
    assert (resources.files("quiz") / "words/en.bin").read_bytes() == b"\x00\xff"


def test_a_module_can_be_imported_afresh(archives):
    """defusedxml does that to ElementTree, and no workbook can be read without it."""
    modules = {"quiz/other.pyc": bytecode("BONUS = 1"), "quiz/bonus.pyc": bytecode("BONUS = 3")}
    archives.add("later", marshal.dumps(modules))
    first = import_module("quiz.bonus")
    del sys.modules["quiz.bonus"]
    second = import_module("quiz.bonus")
    assert second is not first
    assert first.BONUS == second.BONUS == 3
