"""htpy nodes to HTML."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Node, fragment
from markupsafe import Markup, escape

from game import translation

_P = ParamSpec("_P")


def render(node: Node) -> Markup:
    return escape(node) if isinstance(node, str) else Markup(fragment[node])


def remembered(most: int) -> Callable[[Callable[_P, Node]], Callable[_P, Markup]]:
    """Keeps the HTML of a function's `most` latest calls, by its arguments and the language."""

    def remembering(draw: Callable[_P, Node]) -> Callable[_P, Markup]:
        @lru_cache(maxsize=most)
        def in_language(language: object, *args: Any, **kwargs: Any) -> Markup:
            return render(draw(*args, **kwargs))

        @wraps(draw)
        def drawn(*args: Any, **kwargs: Any) -> Markup:
            return in_language(translation.language(), *args, **kwargs)

        return drawn

    return remembering
