"""A small file over HTTP, within limits of time and size."""

import ssl
import threading
import time
from concurrent.futures import Future
from http.client import HTTPException
from typing import IO, Any
from urllib import error, request

_CERTIFICATE_ADVICE = (
    ". If your network inspects traffic, set SSL_CERT_FILE to its certificate. With Python from "
    "python.org on a Mac, run its Install Certificates.command. Also check this computer's date"
)


class _Redirects(request.HTTPRedirectHandler):
    def redirect_request(self, req: request.Request, fp: IO[bytes], *rest: Any) -> Any:  # noqa: ANN401
        fp.close()  # or its body would be read whole
        return super().redirect_request(req, fp, *rest)


def download(url: str, seconds: float, max_bytes: int) -> bytes:
    """It stops just past `max_bytes`. Any failure is an OSError with a sentence for the user."""
    outcome: Future[bytes] = Future()

    def fetch() -> None:
        try:
            outcome.set_result(_read(url, seconds, max_bytes))
        except Exception as fault:
            outcome.set_exception(fault)

    # A socket's time-out starts again with each byte, so only another thread can keep a deadline.
    threading.Thread(target=fetch, daemon=True).start()
    try:
        return outcome.result(seconds)
    except error.HTTPError as refusal:
        refusal.close()
        raise OSError(f"The feed answered HTTP {refusal.code} {refusal.reason:.200}") from None
    except (OSError, HTTPException, ValueError) as fault:
        reason = getattr(fault, "reason", fault)
        advice = _CERTIFICATE_ADVICE * isinstance(reason, ssl.SSLCertVerificationError)
        raise OSError(
            f"Cannot reach the feed: {str(reason)[:200] or 'timed out'}{advice}"
        ) from None


def _read(url: str, seconds: float, max_bytes: int) -> bytes:
    opener = request.OpenerDirector()  # the default one would also follow a redirect to ftp
    opener.addheaders = [("User-Agent", "wordle-widget")]
    for handler in (
        request.ProxyHandler,
        request.HTTPHandler,
        request.HTTPSHandler,
        _Redirects,
        request.HTTPErrorProcessor,
        request.HTTPDefaultErrorHandler,
        request.UnknownHandler,
    ):
        opener.add_handler(handler())
    deadline, body = time.monotonic() + seconds, b""
    with opener.open(url, timeout=seconds) as response:
        while len(body) <= max_bytes and (piece := response.read1(max_bytes)):
            body += piece
            if time.monotonic() > deadline:
                raise TimeoutError
    return body
