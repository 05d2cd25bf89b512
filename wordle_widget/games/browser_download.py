"""The same as `download`, for a Python that runs in a browser and has no sockets."""


def download(url: str, seconds: float, max_bytes: int) -> bytes:
    from js import XMLHttpRequest  # type: ignore[attr-defined]

    request = XMLHttpRequest.new()
    try:
        request.open("GET", url, False)
        request.timeout = 1000 * seconds
        request.send()
    except Exception:  # the browser does not say why
        raise OSError(
            "Cannot reach the feed from a browser. It may be down or slow, or not allow other "
            "sites to read it (CORS). Leave out source=, or use an installed Python"
        ) from None
    if request.status != 200:
        raise OSError(f"The feed answered HTTP {request.status}")
    return str(request.responseText).encode()[: max_bytes + 1]
