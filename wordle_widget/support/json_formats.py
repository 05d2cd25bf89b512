"""What every saved JSON document shares: a format, a version, and clear errors on reading."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

Document = dict[str, Any]
Value = TypeVar("Value")


class Unreadable(Exception):
    """The document may be sound, but cannot be used here."""


class NewerVersion(ValueError):
    """A later release saved the document, and this one must leave it alone."""


def envelope(kind: str, version: int) -> Document:
    return {"format": f"wordle-widget {kind}", "version": version}


def checksum(document: Document) -> str:
    """A short hash of what a document says, however it is laid out."""
    return hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:16]


@contextmanager
def reading(text: str, kind: str, newest_version: int, also: str = "") -> Iterator[Document]:
    """Any fault while the document is being used becomes a ValueError that says what it is."""
    if not isinstance(text, str):
        raise TypeError(f"Expected JSON text, not {type(text).__name__}")
    problem = f"Cannot read the {kind}"
    try:
        document = json.loads(text.lstrip("\ufeff"))
        if document["format"] not in (f"wordle-widget {x}" for x in (kind, also or kind)):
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
    value = document[name]
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}")
    return value
