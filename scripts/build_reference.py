"""Write docs/reference.md from the docstrings. What is listed here is the public API."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import griffe
import griffe2md  # type: ignore[import-untyped]

REFERENCE = Path(__file__).parent.parent / "docs/reference.md"

_LOOK = "theme high_contrast close"
_BOARD = f"guess undo new_game game guesses status coach hide_letters locale {_LOOK}"
_GAME = (
    "status words guesses max_guesses guesses_left date number give_up undo at restart share to_svg"
)
_JUMBLE = "swap guess hint skip letters clue score is_over results puzzles skipped"
_BOTS = ("random_candidate", "letter_frequency", "entropy", "minimax", "expected_guesses")

# Each name, with its members. One with a module is a result, which is never imported.
SECTIONS: dict[str, dict[str, str]] = {
    "Widgets": {
        "Wordle": f"daily from_list play results skipped board position history mode {_BOARD}",
        "MultiWordle": f"daily positions {_BOARD}",
        "Helper": f"position mode show_advice {_LOOK}",
        "Jumble": f"{_JUMBLE} sound locale game {_LOOK}",
        "ScoringLesson": f"show step step_count guess answer naive quiz {_LOOK}",
        "games.base.Board": "",
        "games.spelling_list.Result": "",
    },
    "Games": {
        "Game": "daily adversarial from_challenge guess play answer history keyboard position "
        f"candidates mode is_adversarial {_GAME} to_json from_json",
        "MultiGame": f"daily guess answers positions boards {_GAME} to_json from_json",
        "JumbleGame": f"{_JUMBLE} seconds_left last_word",
        "jumble.puzzles.Puzzle": "",
        "jumble.results.PuzzleResult": "",
        "challenge": "",
        "stats": "",
        "storage.statistics.Stats": "win_percent",
        "past_games": "",
        "storage.past_games.PastGame": "game",
        "export_games": "",
        "import_games": "",
        "storage.transfer.Imported": "",
    },
    "Rules": {
        "score": "",
        "Feedback": "letters pattern emoji code solved positions",
        "Mark": "",
        "Position": "from_text to_text to_svg after allows refusal legal_guesses candidates "
        "probabilities history status words mode max_guesses guesses_left",
    },
    "Words": {
        "WordList": "builtin likely from_file from_texts shuffled without save spelling answers "
        "guesses weights length language skipped",
        "Alphabet": "",
    },
    "Advice and reviews": {
        "suggest": "",
        "advice.suggest.Suggestion": "",
        "advice.suggest_multi.MultiSuggestion": "",
        "groups": "",
        "advice.groups.Groups": "bits to_svg",
        "advice.groups.Group": "",
        "review": "",
        "advice.review_table.Review": "best_play",
        "advice.review_table.Move": "",
        "review_all": "",
        "skill.reviews_table.ReviewedGame": "",
    },
    "Chats": {
        "read_shares": "",
        "chats.shares.Shares": "league kind",
        "chats.results.Share": "",
        "chats.league.Standing": "",
    },
    "Bots and the solver": {
        "benchmark": "",
        "bots.scorecard.Scorecard": "total mean worst standard_error failures distribution hardest "
        "to_pandas",
        "bots.scorecard.Comparison": "by_rank",
        **{f"strategies.{bot}": "" for bot in _BOTS},
        "solve": "",
        "Solution": "after to_svg to_text from_text to_json from_json",
        "rank_openers": "",
        "solver.one_opener.Opener": "",
        "pattern_matrix": "",
    },
    "Teaching": {
        "explain": "",
        "teaching.explain.Step": "",
        "trace": "",
        "teaching.tracing.table.Trace": "",
        "teaching.tracing.table.TraceRow": "variables",
        "check": "",
        "teaching.exercise_check.Outcome": "",
        "check_scorer": "",
        "teaching.report.Report": "ok expected got diagnosis",
        "grade": "",
        "grading.grades_table.Grades": "by_pupil write_feedback to_csv common_mistakes",
        "grading.grade_rows.Grade": "",
        "grading.pupils_table.PupilGrades": "unmatched write_feedback to_csv common_mistakes",
        "tournament": "",
    },
    "Errors": dict.fromkeys(
        ("InvalidGuess", "GameOver", "FeedError", "NoStrategy", "StrategyError"), ""
    ),
}
API = {path: members.split() for names in SECTIONS.values() for path, members in names.items()}

_INTRODUCTION = """\
# Reference

<!-- Made from the docstrings by `make docs`. -->

In a notebook, Shift+Tab or `ww.Wordle?` shows the same. A name that is not here is private.

- Words go in in any case, with spaces around them ignored, and come back in lower case. NumPy's and
  pandas' numbers, dates and columns work wherever Python's do.
- Every result draws itself in a cell, and prints as text. A table is a sequence of rows, and has
  `to_pandas()` if pandas is installed. Editing a result is refused, or changes nothing. For a dict
  to edit, make your own, as in `dict(words.weights)`.
- Advice sees only what the player knows. On a list with weights, every mean and chance is weighted,
  and every total is still a count.
- A job that takes over a second shows a progress bar, and can be interrupted.
- A widget goes in ipywidgets' boxes, and its traits work with `observe` and `dlink`.

Every example starts with this:

```pycon
>>> import wordle_widget as ww

```
"""
_STYLE: Any = {
    "show_bases": False,
    "filters": ["!."],
    "summary": False,
    "docstring_options": {"ignore_init_summary": True, "warnings": False},
}


def resolved(path: str) -> Any:  # noqa: ANN401
    module, _, name = f"wordle_widget.{path}".rpartition(".")
    return getattr(import_module(module), name)


def is_exported(path: str) -> bool:
    """Whether users reach this name through `wordle_widget`."""
    return "." not in path.removeprefix("strategies.")


def title_of(path: str) -> str:
    return path if is_exported(path) else path.rpartition(".")[2]


def reference() -> str:
    index = [
        "| Subject | In `wordle_widget` | Types that are never imported |",
        "|---|---|---|",
    ]
    parts = []
    for section, paths in SECTIONS.items():
        imported = [path for path in paths if is_exported(path)]
        others = [path for path in paths if not is_exported(path)]
        index.append(f"| {section} | {_links(imported)} | {_links(others)} |")
        parts += [f"## {section}", *map(_entry, paths)]
    return "\n\n".join([_INTRODUCTION.strip(), "\n".join(index), *parts]) + "\n"


def _links(paths: list[str]) -> str:
    return ", ".join(f"[`{name}`](#{_anchor(name)})" for name in map(title_of, paths))


def _anchor(name: str) -> str:
    """Two headings that differ only in case would get one anchor, so the result's has a suffix."""
    return _heading(name).replace(".", "").replace("`", "").replace(" ", "-").lower()


def _heading(name: str) -> str:
    has_a_twin = name != name.lower() and name.lower() in API
    return f"`{name}` result" if has_a_twin else f"`{name}`"


def _entry(path: str) -> str:
    owner, name = _package()[path], title_of(path)
    members = {member: owner.all_members[member] for member in API[path]}
    methods = {key: each for key, each in members.items() if each.is_function}
    lines = [f"| `{key}` | {_summary(path, key)} |" for key in members if key not in methods]
    is_called = owner.is_function or "Parameters\n" in owner.docstring.value
    parts = [f"### {_heading(name)}"]
    if not is_exported(path):
        parts.append(f"*There is no `ww.{name}` to import. This describes what you are given.*")
    parts.append(_rendered(owner, has_a_signature=is_called))
    if lines:
        parts.append("\n".join(["| Member | Meaning |", "|---|---|", *lines]))
    for key, method in methods.items():
        parts += [f"#### `{name}.{key}`", _rendered(method, has_a_signature=True)]
    return "\n\n".join(parts)


def _rendered(thing: Any, *, has_a_signature: bool) -> str:  # noqa: ANN401
    text = griffe2md.render_object_docs(thing, _STYLE).strip().partition("\n")[2]  # after its title
    text = text if has_a_signature else re.sub(r"(?s)^\s*```python.*?```", "", text)
    text = re.sub(r"\[([^]]+)\]\(#[^)]*\)", r"\1", text)  # its links are to pages that we lack
    text = re.sub(r"\n\n+", "\n\n", re.sub(r"</?code>", "`", text)).replace(" (`optional`)", "")
    text = re.sub(r"(?s)(```pycon.*?\n)```", r"\1\n```", text)  # so that doctest sees where it ends
    return text.replace(">>> import wordle_widget as ww\n", "").strip()


def _summary(path: str, member: str) -> str:
    """A member's description on one line. It comes from the live class, which a trait needs."""
    return " ".join(description_of(getattr(resolved(path), member)).split())


def description_of(thing: object) -> str:
    """A trait's `help`, which an old traitlets does not make its docstring, or else a docstring."""
    return str(getattr(thing, "help", None) or thing.__doc__ or "")


@cache
def _package() -> Any:  # noqa: ANN401
    return griffe.load(
        "wordle_widget", docstring_parser="numpy", search_paths=[REFERENCE.parents[1]]
    )


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8")
