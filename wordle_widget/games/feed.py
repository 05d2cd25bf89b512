"""The day's word from a JSON feed."""

import datetime
import json
from urllib.parse import urlsplit

from wordle_widget.display.text import printable
from wordle_widget.support.environment import IS_IN_A_BROWSER

TIMEOUT_SECONDS = 10.0
MAX_BYTES = 100_000


class FeedError(ValueError):
    """A `ValueError`: a feed gave no usable word, in 10 seconds and 100,000 bytes.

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
    """The word, and the puzzle's number if the feed gives one."""
    if not isinstance(source, str):
        raise TypeError(f"source must be a URL, not {type(source).__name__}")
    if urlsplit(source).scheme not in ("http", "https"):
        raise FeedError("source must be an http or https URL")
    url = source.replace("{date}", date.isoformat())
    try:
        body = _download_in_a_browser(url) if IS_IN_A_BROWSER else _download(url)
    except OSError as fault:
        raise FeedError(printable(str(fault))) from None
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
    if number is not None and type(number) is not int:
        raise FeedError('The feed\'s "days_since_launch" is not a whole number')
    return reply["solution"], number


def _download(url: str) -> bytes:
    from wordle_widget.games.http_download import download  # slow to import, and seldom needed

    return download(url, TIMEOUT_SECONDS, MAX_BYTES)


def _download_in_a_browser(url: str) -> bytes:
    """Python has no sockets there."""
    from js import XMLHttpRequest  # type: ignore[attr-defined]

    request = XMLHttpRequest.new()
    try:
        request.open("GET", url, False)
        request.timeout = 1000 * TIMEOUT_SECONDS
        request.send()
    except Exception:  # the browser does not say why
        raise OSError(
            "Cannot reach the feed from a browser. It may be down or slow, or not allow other "
            "sites to read it (CORS). Leave out source=, or use an installed Python"
        ) from None
    if request.status != 200:
        raise OSError(f"The feed answered HTTP {request.status}")
    return str(request.responseText).encode()[: MAX_BYTES + 1]
