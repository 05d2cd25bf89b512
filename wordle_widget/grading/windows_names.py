"""The names that Windows gives to no file."""

import re

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def is_a_device(name: str) -> bool:
    """With any extension, so Con.html is the console."""
    return bool(_DEVICE.match(name))


def fit_for_windows(name: str) -> str:
    name = re.sub(r'[<>:"|?*\x00-\x1f]', "_", name).rstrip(". ")
    return f"_{name}" if is_a_device(name) else name
