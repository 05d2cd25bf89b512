"""What every saved JSON document shares: a format, a version, and clear errors on reading."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Document = dict[str, Any]
Value = TypeVar("Value")

_BYTE_ORDER_MARK = "\ufeff"  # some editors start a file with it


class Unreadable(Exception):
    """Raised in a `reading` block for a document that may be sound, but cannot be used here."""


class NewerVersion(ValueError):
    """A later release saved the document, and this one must leave it alone."""


def envelope(kind: str, version: int) -> Document:
    """The keys that every saved document starts with: its format and its version."""
    return {"format": f"wordle-widget {kind}", "version": version}


def checksum(document: Document) -> str:
    """A short hash of a document's content. The order of its keys makes no difference."""
    return hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16]


@contextmanager
def reading(text: str, kind: str, newest_version: int, also: str = "") -> Iterator[Document]:
    """Parse a saved document, check its format and version, and give it to a `with` block.

    It must be of this `kind`, or of the kind `also`. An error in parsing, or in the block as it
    uses the document, becomes a ValueError that says what could not be read and why.
    """
    if not isinstance(text, str):
        raise TypeError(f"Expected JSON text, not {type(text).__name__}")
    problem = f"Cannot read the {kind}"
    accepted_formats = [f"wordle-widget {name}" for name in (kind, also) if name]
    try:
        document = json.loads(text.lstrip(_BYTE_ORDER_MARK))
        if document["format"] not in accepted_formats:
            raise Unreadable("it is another kind of document")
        if document["version"] > newest_version:
            raise NewerVersion(f"{problem}: it was saved by a newer version of wordle-widget")
        yield document
    except NewerVersion:
        raise
    except Unreadable as reason:
        raise ValueError(f"{problem}: {reason}") from None
    except KeyError as key:
        raise ValueError(f"{problem}: it is damaged, and lacks {key}") from None
    except (
        ValueError,
        TypeError,
        AttributeError,
        LookupError,
        ArithmeticError,
        RecursionError,
    ) as fault:
        raise ValueError(f"{problem}: it is damaged ({fault})") from None


def field(document: Document, name: str, kind: type[Value]) -> Value:
    """The value of `document[name]`. Raises TypeError unless it is of the type `kind`."""
    value = document[name]
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}")
    return value
