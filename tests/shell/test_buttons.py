"""Every button in the source has a handler, and every handler a button.

Sim checks each frame that a test draws. This reads the source, so it also reaches the others.
"""

import ast
import inspect
import re
from collections import defaultdict
from importlib import import_module
from typing import NamedTuple

import pytest

from game.shell.app import App
from game.shell.presenter import Presenter
from game.shell.widgets.buttons import tap
from game.tools.sources import ROOT
from tests.support.source import ancestors, called, parsed, trees

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
BY_SCRIPT = set(re.findall(r'action: "(\w+)"', (ROOT / "static/js/events.js").read_text("utf-8")))


class Button(NamedTuple):
    action: str
    place: str


class Source:
    """In parts: each function, class or constant at the top of a module, by `module:name`."""

    def __init__(self, modules):
        self.parts, self.classes = {}, {}
        for module, tree in modules.items():
            for node in tree.body:
                names = [it.id for it in ast.walk(node) if isinstance(it, ast.Name)]
                if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                    self.parts[f"{module}:{node.name}"] = node
                elif isinstance(node, ast.Assign | ast.AnnAssign):
                    self.parts[f"{module}:{names[0]}"] = node
                if isinstance(node, ast.ClassDef):
                    self.classes[f"{module}:{node.name}"] = vars(import_module(module))[node.name]
        self.presenters = {name for name, it in self.classes.items() if issubclass(it, Presenter)}
        self.uses = {part: {*self._used_by(part)} - self.presenters for part in self.parts}
        self.buttons = self._buttons()

    def _used_by(self, part):
        for node in ast.walk(self.parts[part]):
            if isinstance(node, ast.Name | ast.Attribute) and (other := self._named(node, part)):
                yield other

    def _named(self, node, part):
        """The part that a name, or `module.name`, stands for inside this one."""
        module = import_module(part.partition(":")[0])
        if isinstance(node, ast.Attribute):
            module, name = vars(module).get(getattr(node.value, "id", None)), node.attr
        else:
            name = getattr(node, "id", "")
        if not inspect.ismodule(module):
            return None
        thing = vars(module).get(name)
        imported = f"{getattr(thing, '__module__', '')}:{getattr(thing, '__name__', '')}"
        return next(
            (it for it in (f"{module.__name__}:{name}", imported) if it in self.parts), None
        )

    def _buttons(self):
        """By part. A function that passes a parameter on as an action makes buttons, like `tap`."""
        makers, known = {self.parts[part_of(tap)]: {"action"}}, None
        while known != repr(makers):
            known, found = repr(makers), defaultdict(set)
            for part in self.parts:
                for node in self._actions_in(part, makers):
                    place = f"{part.partition(':')[0]}:{node.lineno}"
                    for action in values_of(node):
                        if isinstance(action, ast.arg):
                            makers.setdefault(action.parent.parent, set()).add(action.arg)
                        else:
                            found[part].add(Button(action, place))
        return found

    def _actions_in(self, part, makers):
        nodes = list(ast.walk(self.parts[part]))
        inner = {it.name: it for it in nodes if it in makers}
        for call in (it for it in nodes if isinstance(it, ast.Call)):
            maker = self.parts.get(self._named(call.func, part)) or inner.get(called(call))
            given = {it.arg: it.value for it in call.keywords}
            if maker in makers:
                names = (it.arg for it in maker.args.args if it.arg != "self")
                given |= dict(zip(names, call.args, strict=False))
            yield from (given[it] for it in ("data_enter", *makers.get(maker, ())) if it in given)

    def drawn_by(self, presenter):
        """The buttons in all that it uses, directly or not, short of other presenters."""
        reached, waiting = set(), [part_of(it) for it in self._team(presenter)]
        while waiting:
            if (part := waiting.pop()) in self.parts and part not in reached:
                reached.add(part)
                waiting += self.uses[part]
                if kind := self.classes.get(part):  # what stands for it may be of a subclass
                    waiting += {*map(part_of, kind.__subclasses__())} - self.presenters
        return {button for part in reached for button in self.buttons[part]}

    def handlers_of(self, presenter):
        """Each is an action and the class that handles it."""
        methods = ((name, kind) for kind in self._team(presenter) for name in vars(kind))
        return {(name[3:], part_of(kind)) for name, kind in methods if name.startswith("on_")}

    def _team(self, presenter):
        """Its classes, and those of the objects to which its own `handler` passes taps on."""
        kinds = [it for it in self.classes[presenter].__mro__ if part_of(it) in self.parts]
        for part in [part_of(it) for it in kinds if "handler" in vars(it)]:
            calls = (it.func for it in ast.walk(self.parts[part]) if isinstance(it, ast.Call))
            made = filter(None, (self.classes.get(self._named(it, part)) for it in calls))
            kinds += [it for it in made if any(name.startswith("on_") for name in vars(it))]
        return kinds

    def unhandled(self):
        handled = set()
        for presenter in self.presenters:
            actions = {action for action, _ in self.handlers_of(presenter)}
            handled |= {it for it in self.drawn_by(presenter) if it.action in actions}
        of_app = {it.value for it in ast.walk(self.parts[part_of(App)]) if type(it) is ast.Constant}
        buttons = set().union(*self.buttons.values()) - handled
        return {it for it in buttons if not (it.action.startswith("app.") and it.action in of_app)}

    def never_tapped(self):
        tapped = set()
        for presenter in self.presenters:
            actions = {button.action for button in self.drawn_by(presenter)}
            tapped |= {it for it in self.handlers_of(presenter) if it[0] in actions}
        return set().union(*map(self.handlers_of, self.presenters)) - tapped


def part_of(thing):
    return f"{thing.__module__}:{thing.__name__}"


def values_of(node):
    """The texts that an action may be, or the parameters that it comes from."""
    match node:
        case ast.Constant(action):
            return [action] if action else []
        case ast.IfExp(body=one, orelse=other):
            return [*values_of(one), *values_of(other)]
        case ast.Name(name):
            for function in (it for it in ancestors(node) if isinstance(it, FUNCTIONS)):
                found = [it for it in ast.walk(function.args) if getattr(it, "arg", None) == name]
                for assignment in (it for it in ast.walk(function) if isinstance(it, ast.Assign)):
                    if ast.unparse(assignment.targets[0]) == name:
                        found += values_of(assignment.value)
                if found:
                    return found
    raise AssertionError(f"line {node.lineno}: write the action `{ast.unparse(node)}` in quotes")


@pytest.fixture(scope="module")
def modules():
    return trees("features", "shell")


@pytest.fixture(scope="module")
def source(modules):
    return Source(modules)


def test_every_button_is_handled_by_a_presenter_that_can_draw_it(source):
    assert sum(map(len, source.buttons.values())) > 100
    assert source.unhandled() == set()


def test_every_handler_has_a_button_or_is_called_by_the_pages_script(source):
    assert {action for action, _ in source.never_tapped()} == BY_SCRIPT


@pytest.mark.full
@pytest.mark.parametrize(
    ("module", "old", "new"),
    [
        ("practice.screens.round", '"again"', "agian"),
        ("practice.screens.round", '"again"', "roll"),  # which only another presenter handles
        ("reports.screens.class_progress", '"page"', "pgae"),  # by way of `pager`
    ],
)
def test_a_wrong_action_is_found_and_so_is_the_handler_that_it_leaves(modules, module, old, new):
    name = f"game.features.{module}"
    text = inspect.getsource(import_module(name))
    source = Source(modules | {name: parsed(text.replace(old, repr(new)))})
    assert {button.action for button in source.unhandled()} == {new}
    assert {action for action, _ in source.never_tapped()} == {old.strip('"'), *BY_SCRIPT}


def test_a_wrong_action_for_the_enter_key_is_found(modules):
    name = "game.shell.widgets.messages"
    text = inspect.getsource(import_module(name)).replace('data_enter="unlock"', 'data_enter="go"')
    assert {it.action for it in Source(modules | {name: parsed(text)}).unhandled()} == {"go"}
