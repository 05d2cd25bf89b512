"""Fetching the day's word from a JSON feed. Nothing else in the package uses the network."""

import datetime
import json
import time
from urllib.parse import urlsplit

TIMEOUT_SECONDS = 10.0
MAX_BYTES = 100_000


class FeedError(ValueError):
    """The day's word could not be had from the feed."""


def fetch_day(source: str, date: datetime.date) -> tuple[str, int | None]:
    """The word, and the puzzle's number if the feed gives one."""
    if not isinstance(source, str):
        raise TypeError(f"source must be a URL, not {type(source).__name__}")
    if urlsplit(source).scheme not in ("http", "https"):
        raise FeedError("source must be an http or https URL")
    body = _download(source.replace("{date}", date.isoformat()))
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError):
        raise FeedError("The feed's reply is not JSON") from None
    if not isinstance(reply, dict) or not isinstance(reply.get("solution"), str):
        raise FeedError('The feed\'s reply has no "solution"')
    if reply.get("print_date", date.isoformat()) != date.isoformat():
        raise FeedError(f"The feed's reply is for another date: {reply['print_date']!s:.40}")
    number = reply.get("days_since_launch")
    if number is not None and type(number) is not int:
        raise FeedError('The feed\'s "days_since_launch" is not a whole number')
    return reply["solution"], number


def _download(url: str) -> bytes:
    from http.client import HTTPException  # these are slow to import, and seldom needed
    from urllib import error, request

    # The default opener would also follow a redirect to ftp.
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "wordle-widget")]
    for handler in (
        request.ProxyHandler,
        request.HTTPHandler,
        request.HTTPSHandler,
        request.HTTPRedirectHandler,
        request.HTTPErrorProcessor,
        request.HTTPDefaultErrorHandler,
        request.UnknownHandler,
    ):
        opener.add_handler(handler())
    deadline = time.monotonic() + TIMEOUT_SECONDS
    body = b""
    try:
        with opener.open(url, timeout=TIMEOUT_SECONDS) as response:
            while len(body) <= MAX_BYTES and (piece := response.read1(MAX_BYTES)):
                body += piece
                if time.monotonic() > deadline:
                    raise TimeoutError("timed out")
    except error.HTTPError as refusal:
        refusal.close()
        raise FeedError(f"The feed answered HTTP {refusal.code} {refusal.reason}") from None
    except (OSError, HTTPException, ValueError) as fault:
        raise FeedError(f"Cannot reach the feed: {getattr(fault, 'reason', fault)}") from None
    if len(body) > MAX_BYTES:
        raise FeedError(f"The feed's reply is too large: the limit is {MAX_BYTES:,} bytes")
    return body
