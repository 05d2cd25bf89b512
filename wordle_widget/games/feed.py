"""Fetching the day's word from a JSON feed.

A reply looks like this, though only "solution" is required:

    {"solution": "crane", "print_date": "2024-03-15", "days_since_launch": 1000}
"""

import datetime
import json
from urllib.parse import urlsplit

from wordle_widget.display.text import printable
from wordle_widget.support.environment import IS_IN_A_BROWSER

TIMEOUT_SECONDS = 10.0
MAX_BYTES = 100_000


class FeedError(ValueError):
    """A `ValueError` for a feed that gives no usable word within 10 seconds and 100,000 bytes.

    Examples
    --------
    >>> import wordle_widget as ww
    >>> try:
    ...     ww.Game.daily(source="words.json")
    ... except ww.FeedError:
    ...     print("not a feed")
    not a feed
    """


def fetch_day(source: str, date: datetime.date) -> tuple[str, int | None]:
    """Ask a feed for a date's word. Returns it, and the puzzle's number if the feed gives one.

    `source` is the feed's URL, in which `{date}` stands for the date. Raises `FeedError` if the
    feed cannot be reached, or its reply is unusable.
    """
    if not isinstance(source, str):
        raise TypeError(f"source must be a URL, not {type(source).__name__}")
    if urlsplit(source).scheme not in ("http", "https"):
        raise FeedError("source must be an http or https URL")
    url = source.replace("{date}", date.isoformat())
    try:
        body = _download_in_a_browser(url) if IS_IN_A_BROWSER else _download(url)
    except OSError as fault:
        raise FeedError(printable(str(fault))) from None
    return _parse_reply(body, date)


def _parse_reply(body: bytes, date: datetime.date) -> tuple[str, int | None]:
    """The word and the puzzle number in a feed's reply. Raises `FeedError` if it is unusable."""
    if len(body) > MAX_BYTES:
        raise FeedError(f"The feed's reply is too large: the limit is {MAX_BYTES:,} bytes")
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise FeedError("The feed's reply is not JSON") from None
    if not isinstance(reply, dict) or not isinstance(reply.get("solution"), str):
        raise FeedError('The feed\'s reply has no "solution"')
    if reply.get("print_date", date.isoformat()) != date.isoformat():
        shown = printable(str(reply["print_date"])[:40])
        raise FeedError(f"The feed's reply is for another date: {shown}")
    number = reply.get("days_since_launch")
    if number is not None and type(number) is not int:  # isinstance would let True pass
        raise FeedError('The feed\'s "days_since_launch" is not a whole number')
    return reply["solution"], number


def _download(url: str) -> bytes:
    """Download a URL within the feed's limits of time and size. A failure is an OSError."""
    from wordle_widget.games.http_download import download  # slow to import, and seldom needed

    return download(url, TIMEOUT_SECONDS, MAX_BYTES)


def _download_in_a_browser(url: str) -> bytes:
    """Download a URL through the browser, where Python has no sockets. A failure is an OSError."""
    from js import XMLHttpRequest  # type: ignore[attr-defined]

    request = XMLHttpRequest.new()
    try:
        request.open("GET", url, False)  # False makes send() wait for the reply
        request.timeout = 1000 * TIMEOUT_SECONDS  # in milliseconds
        request.send()
    except Exception:  # the browser does not say why
        raise OSError(
            "Cannot reach the feed from a browser. It may be down or slow, or not allow other "
            "sites to read it (CORS). Leave out source=, or use an installed Python"
        ) from None
    if request.status != 200:
        raise OSError(f"The feed answered HTTP {request.status}")
    # Keep one byte too many, so that the caller can tell that a reply is too large.
    return str(request.responseText).encode()[: MAX_BYTES + 1]
