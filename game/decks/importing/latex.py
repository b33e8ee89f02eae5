r"""LaTeX is marked in many ways. On a card it always stands between \( and \)."""

import re

MATHS = re.compile(
    r"\\\((?P<ours>(?:(?!\\[()]).|(?!)){1,2000}+)\\\)"
    r"|(?<!\\)\\\[(?P<display>(?:(?!(?<!\\)\\[\[\]]).|(?!)){1,2000}+)\\\]"
    r"|\[\$\$?\](?P<anki>(?:(?!\[/?\$).|(?!)){1,2000}+)\[/\$\$?\]"
    r"|(?<![\\$])\$\$(?P<dollars>[^$]{1,2000}+)\$\$(?![A-Za-z0-9$])"
    r"|(?<![\\$A-Za-z0-9])\$(?P<dollar>[^\s$][^$\n]{0,500}+)(?<![\s\\])\$(?![A-Za-z0-9$({])",
    re.DOTALL,
)
_SURELY_LATEX = re.compile(r"\\[A-Za-z]|\^|_[{0-9]")
_PLAIN_FORMULA = re.compile(r"(?!.*[^\W\d]{4})[\w\s+\-−=<>/*().,:|'!\[\]{}]*[\w)\]|'!}]")


def with_maths_delimited(text: str) -> str:
    r"""
    >>> print(with_maths_delimited("Is $x^2$ worth $5 or $6?"))
    Is \(x^2\) worth $5 or $6?
    """
    return MATHS.sub(delimited, text) if "$" in text or "\\[" in text else text


def delimited(found: re.Match[str]) -> str:
    """What `MATHS` found, as a card holds it. Money stays as it is."""
    latex = found[found.lastgroup or 0]
    is_maths = _SURELY_LATEX.search(latex) or _PLAIN_FORMULA.fullmatch(latex.strip())
    if found["ours"] or not (is_maths or found["anki"] or found["dollars"]):
        return found[0]
    return rf"\({' '.join(latex.split())}\)"
