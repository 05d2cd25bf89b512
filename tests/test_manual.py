"""The docstrings are the reference, and the manual's links lead somewhere."""

import inspect
import re
from pathlib import Path

import griffe
import pytest

import wordle_widget as ww
from scripts.build_reference import API, REFERENCE, description_of, reference, resolved, title_of

ROOT = Path(__file__).parent.parent
THINGS = {title_of(path): resolved(path) for path in API} | {
    f"{title_of(path)}.{member}": getattr(resolved(path), member)
    for path, members in API.items()
    for member in members
}
CALLED = {
    name: thing
    for name, thing in THINGS.items()
    if inspect.isroutine(thing) and not hasattr(thing, "attrname")  # a cached property
} | {name: THINGS[name] for name in API if name[0].isupper() and name not in ("Solution", "Mark")}


def sections_of(thing):
    parsed = griffe.Docstring(thing.__doc__).parse("numpy", warnings=False)
    return {section.kind.value: section.value for section in parsed}


def test_every_public_name_is_in_the_reference_with_a_docstring():
    assert set(ww.__all__) - {"strategies"} == {path for path in API if "." not in path}
    assert {f"strategies.{name}" for name in ww.strategies.__all__} <= set(API)
    unexplained = [
        name
        for name, thing in THINGS.items()
        if description_of(thing) in ("", type(thing).__doc__) or "__" in description_of(thing)
    ]
    assert unexplained == []


@pytest.mark.parametrize("name", CALLED)
def test_a_call_explains_each_argument_and_its_result_with_an_example(name):
    thing, sections = CALLED[name], sections_of(CALLED[name])
    function = thing.__init__ if inspect.isclass(thing) else thing
    if inspect.isfunction(function) or inspect.ismethod(function):
        signature = inspect.signature(function)
        explained = [each.name.lstrip("*") for each in sections.get("parameters", [])]
        assert sorted(explained) == sorted(signature.parameters.keys() - {"self"})
        assert ("returns" in sections) == (signature.return_annotation is not None)
    assert "examples" in sections or name.endswith(".close")


@pytest.mark.parametrize("name", CALLED)
def test_no_private_type_is_in_a_public_signature(name):
    function = CALLED[name].__init__ if inspect.isclass(CALLED[name]) else CALLED[name]
    for kind in re.findall(r"wordle_widget(?:\.\w+)+", str(inspect.signature(function))):
        found = resolved(kind.removeprefix("wordle_widget."))
        # A table that has nothing but its rows is described by them.
        assert found in THINGS.values() or found._row_type in THINGS.values(), kind


def test_the_reference_is_not_stale():
    assert REFERENCE.read_text("utf-8") == reference(), "Run: make docs"


@pytest.mark.parametrize(
    "page",
    [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))],
    ids=lambda page: page.name,
)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for target in re.findall(r'(?:\]\(|src=")(?!http)([^)"]+)', page.read_text("utf-8")):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text("utf-8"))
            anchors = [re.sub(r"[^\w -]", "", x).replace(" ", "-").lower() for x in headings]
            assert anchor in anchors, target
