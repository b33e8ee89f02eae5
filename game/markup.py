"""htpy nodes to HTML."""

from htpy import Node, fragment
from markupsafe import Markup, escape


def render(node: Node) -> Markup:
    return escape(node) if isinstance(node, str) else Markup(fragment[node])
