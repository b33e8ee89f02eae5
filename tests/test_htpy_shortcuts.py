"""The browser draws with the shortcuts, and the other tests draw without them."""

import htpy as h
import pytest
from markupsafe import Markup

from game.games import REGISTER
from game.markup import render
from game.patches.htpy_shortcuts import SHORTCUTS
from game.shell.routes import ROUTES
from tests.support.random_taps import walk
from tests.support.sim import Sim


def use_shortcuts(monkeypatch):
    for shortcut in SHORTCUTS:
        monkeypatch.setattr(*shortcut)


@pytest.mark.parametrize(
    "node",
    [
        lambda: h.p(".a", title="\"<'&")["<&>", 0, None, False, True, "", Markup("<b>x</b>")],
        lambda: [h.input(value=it) for it in (1, True, 0, False, None, "", "1", Markup('"'))],
        lambda: [h.p(class_=it) for it in ("", "<", ["a", None, {"b": 1, "c": 0}], {"a": False})],
        lambda: h.ul[[[h.li[n], (h.br, h.i({"<": ">"}))] for n in range(2)]],
        lambda: h.fragment["<", h.html[h.body]],
        lambda: h.p[range(3), lambda: "<", (letter for letter in "<>")],
    ],
)
def test_they_write_what_htpy_writes(node, monkeypatch):
    plain = render(node())
    use_shortcuts(monkeypatch)
    assert render(node()) == plain


@pytest.mark.parametrize("node", [lambda: h.p[b"x"], lambda: h.p[1.5], lambda: h.p(title=1.5)])
def test_they_refuse_what_htpy_refuses(node, monkeypatch):
    use_shortcuts(monkeypatch)
    with pytest.raises(TypeError):
        render(node())


def test_a_random_walk_draws_the_same_screens(monkeypatch):
    starts = [path for route in ROUTES if "{" not in (path := route.path.partition("[")[0])]

    def screens():
        ui = Sim()
        for seed in range(150):
            walk(ui, seed, 1, [*starts, *(f"/{game}" for game in REGISTER)])
            yield ui.html()

    plain = list(screens())
    use_shortcuts(monkeypatch)
    assert list(screens()) == plain and len(set(plain)) > 40
