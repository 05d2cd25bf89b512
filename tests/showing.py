"""Turning what a user sees into text that a snapshot can hold, and a person can read."""

import json
import re

_VARYING_STYLES = re.compile(r"(?<![\w-])(?:width|background-color):([^;]+)")


def readable_html(html):
    """Of each style, only the size and the colour are kept. The rest is the same everywhere."""
    html = re.sub(r"(?s)<style>.*</style>", "", html)
    html = re.sub(r' style="([^"]*)"', lambda style: _kept(style[1]), html)
    html = re.sub(r' (class="tex2jax_ignore mathjax_ignore"|role="\w+"|dir="auto")', "", html)
    html = re.sub(r'<span title="(\w+)"([^>]*)>([^<]*)</span>', r"[\3 \1\2]", html)
    return "\n".join(filter(None, map(str.strip, html.splitlines())))


def _kept(style):
    return "".join(f" {value}" for value in _VARYING_STYLES.findall(style))


def every_form(result):
    """As it prints, as it draws, and as pandas gets it."""
    forms = list(dict.fromkeys([repr(result), str(result)]))
    if hasattr(result, "_repr_html_"):
        forms.append(readable_html(result._repr_html_()))
    if hasattr(result, "to_pandas"):
        frame = result.to_pandas()
        forms += [" | ".join(frame.columns), *map(one_line, frame.to_numpy(object).tolist())]
    return "\n\n".join(forms)


def one_line(data):
    """Figures are rounded, since their last digits differ between machines."""
    text = json.dumps(data, ensure_ascii=False, default=str).replace("NaN", "null")
    return re.sub(r"\d+\.\d{7,}(e-\d+)?", lambda x: str(round(float(x[0]), 6)), text)


def laid_out(data):
    """A line for each key or item, and for those of its parts that are long."""
    text = one_line(data)
    if len(text) < 110 or not isinstance(data, dict | list | tuple):
        return text
    items = sorted(data.items()) if isinstance(data, dict) else enumerate(data)
    return "".join(f"\n{key}: {laid_out(value)}" for key, value in items).replace("\n", "\n  ")
