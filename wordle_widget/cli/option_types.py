"""How the text of an option becomes its value."""


def number_or_text(text: str) -> int | str:
    """A whole number if the text is one, so that `--seed 7` is `seed=7`."""
    return int(text) if text.removeprefix("-").isdecimal() else text
