"""Downloading a small file over HTTP, within limits of time and size.

A socket's time-out starts again with each byte, so a server that sends slowly could keep a plain
download going for ever. So the download runs in a thread of its own, and the caller waits for that
thread only until the deadline.
"""

import ssl
import threading
import time
from concurrent.futures import Future
from http.client import HTTPException
from typing import IO, Any
from urllib import error, request

_MAX_REASON_LENGTH = 200  # a server may send any text as the reason for a failure
_CERTIFICATE_ADVICE = (
    ". If your network inspects traffic, set SSL_CERT_FILE to its certificate. With Python from "
    "python.org on a Mac, run its Install Certificates.command. Also check this computer's date"
)


def download(url: str, seconds: float, max_bytes: int) -> bytes:
    """Download a URL and return its body, waiting no longer than `seconds` in all.

    Reading stops once there are more than `max_bytes`, so a longer result means that the file is
    too large. Any failure is an OSError whose message is a sentence for the user.
    """
    body = _start_download(url, seconds, max_bytes)
    try:
        return body.result(timeout=seconds)
    except error.HTTPError as response:
        response.close()
        reason = response.reason[:_MAX_REASON_LENGTH]
        raise OSError(f"The feed answered HTTP {response.code} {reason}") from None
    except (OSError, HTTPException, ValueError) as fault:
        raise OSError(_connection_failure_message(fault)) from None


def _connection_failure_message(fault: Exception) -> str:
    """A sentence on why the feed could not be reached, with advice if a certificate is to blame."""
    cause = getattr(fault, "reason", fault)  # a URLError wraps the error that caused it
    reason = str(cause)[:_MAX_REASON_LENGTH] or "timed out"  # a bare TimeoutError has no text
    message = f"Cannot reach the feed: {reason}"
    if isinstance(cause, ssl.SSLCertVerificationError):
        message += _CERTIFICATE_ADVICE
    return message


def _start_download(url: str, seconds: float, max_bytes: int) -> Future[bytes]:
    """Start a download in a background thread. The future gets the body, or the exception."""
    body: Future[bytes] = Future()

    def run() -> None:
        try:
            body.set_result(_read_body(url, seconds, max_bytes))
        except Exception as fault:
            body.set_exception(fault)

    # A daemon thread, so that a download that is stuck does not keep Python from exiting.
    threading.Thread(target=run, daemon=True).start()
    return body


def _read_body(url: str, seconds: float, max_bytes: int) -> bytes:
    """Request a URL, and read until the body ends or passes `max_bytes`, or the time is up."""
    opener = _http_only_opener()
    deadline = time.monotonic() + seconds
    body = b""
    with opener.open(url, timeout=seconds) as response:
        # read1 returns whatever has arrived, so the deadline is checked even on a slow reply.
        while len(body) <= max_bytes and (piece := response.read1(max_bytes)):
            body += piece
            if time.monotonic() > deadline:
                raise TimeoutError
    return body


def _http_only_opener() -> request.OpenerDirector:
    """A URL opener for http and https alone. The default would also follow a redirect to ftp."""
    opener = request.OpenerDirector()
    opener.addheaders = [("User-Agent", "wordle-widget")]
    for handler in (
        request.ProxyHandler,
        request.HTTPHandler,
        request.HTTPSHandler,
        _RedirectHandler,
        request.HTTPErrorProcessor,
        request.HTTPDefaultErrorHandler,
        request.UnknownHandler,
    ):
        opener.add_handler(handler())
    return opener


class _RedirectHandler(request.HTTPRedirectHandler):
    """Follows a redirect without reading its body, which could be of any size."""

    def redirect_request(self, req: request.Request, fp: IO[bytes], *rest: Any) -> Any:  # noqa: ANN401
        fp.close()  # or urllib would read the whole body before it moves on
        return super().redirect_request(req, fp, *rest)
