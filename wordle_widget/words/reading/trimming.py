"""What people type around a word, which is no part of it."""

import re

_TRIMMINGS = re.compile(
    r"(?<!\S)\d++[.)]\s*+(?=\**[^\W\d])|^ *+[-*•] +|\B\*\*\b"  # list numbers, bullets and bold
    r"|(?<=[^\W\d])(\.$|[*†]++(?!\w))|(?<=[a-z])/[A-Z]+$"  # a full stop, footnote marks and flags
    r'| # [^"\n]*+$'  # a comment after the word
)
_FIRST_WORD = re.compile(r"""[^\s,;:|/=~(\[–—"]*[^\s,;:|/=~(\[–—".!?*>-]""")
_TOKEN = re.compile(r"(?:[^\s,;|]|(?<=\d),(?=\d))+")


def trimmed(line: str) -> str:
    """
    >>> trimmed("3. **otter**")
    'otter'
    """
    return line if line.rstrip().isalpha() else _TRIMMINGS.sub("", line)


def tokens(text: str) -> list[str]:
    """What stands between spaces, commas, semicolons and bars. A decimal comma joins."""
    return _TOKEN.findall(text)


def first_word(text: str) -> str:
    """
    >>> first_word("otter: a small beast"), first_word("don't (do not)")
    ('otter', "don't")
    """
    found = _FIRST_WORD.match(text)
    return found[0] if found else text
