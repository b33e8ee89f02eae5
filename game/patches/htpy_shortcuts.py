"""Gives the same HTML as htpy does, sooner: as it comes, htpy is half of Python's work in a tap.

Only the browser uses this, so the tests in CPython still have htpy's checks.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from htpy import Element, Fragment, VoidElement, _elements
from htpy._attributes import attrs_string
from htpy._render_sync import iter_chunks_node
from markupsafe import Markup, escape


def use() -> None:
    for owner, name, shortcut in SHORTCUTS:
        setattr(owner, name, shortcut)


def _attributes(attributes: Mapping[str, Any]) -> str:
    written = [
        _remembered(name, value) if isinstance(value, str | int) else attrs_string({name: value})
        for name, value in attributes.items()
        if value is not None
    ]
    return "".join(written)


@lru_cache(maxsize=256, typed=True)  # True is written differently from 1
def _remembered(name: str, value: str | int) -> str:
    return attrs_string({name: value})


def _html(fragment: Fragment) -> str:
    parts: list[str] = []
    _write(fragment._node, parts)
    return "".join(parts)


def _write(node: Any, parts: list[str]) -> None:
    """htpy passes each part up through two generators for every element round it."""
    kind = type(node)
    if kind is Element:
        parts.append(f"<{node._name}{node._attrs}>")
        _write(node._children, parts)
        parts.append(f"</{node._name}>")
    elif kind is tuple or kind is list:
        for child in node:
            _write(child, parts)
    elif kind is Markup:
        parts.append(node)
    elif kind is str or kind is int:
        parts.append(escape(node))
    elif kind is VoidElement:
        parts.append(f"<{node._name}{node._attrs}>")
    elif node is not None and kind is not bool:
        parts += iter_chunks_node(node, None)


SHORTCUTS = (
    (_elements, "attrs_string", _attributes),
    (_elements, "_validate_children", lambda children: None),  # writing refuses the same ones
    (Fragment, "__html__", _html),
)
