"""What a board shows around its game, as plain data."""

from typing import TypedDict

from wordle_widget.games.spelling_list import Drill
from wordle_widget.rules.modes import Mode
from wordle_widget.storage.session import Played, Session


class Saving(TypedDict):
    is_on: bool
    problem: str
    counts: bool  # in the statistics
    is_replay: bool
    notices: list[str]


class ListProgress(TypedDict):
    count: str  # "3 of 20", or empty on a board with no list
    caption: str  # these two are empty until the list is over
    results: list[tuple[str, str]]


class Modes(TypedDict):
    played: Mode  # the badge's
    chosen: Mode  # the gear's


def saving_of(session: Session[Played]) -> Saving:
    return {
        "is_on": session.store is not None,
        "problem": session.store.problem if session.store else "",
        "counts": session.counts,
        "is_replay": session.is_replay,
        "notices": list(filter(None, [session.remark, session.why_not_counted])),
    }


def progress_of(drill: Drill | None) -> ListProgress:
    count = f"{drill.number} of {drill.size}" if drill else ""
    if drill is None or not drill.is_over:
        return {"count": count, "caption": "", "results": []}
    table = drill.results()
    results = [
        (
            row.word,
            f"in {row.guesses}"
            if row.status == "won"
            else "missed"
            if row.status == "lost"
            else row.status,
        )
        for row in table
    ]
    return {"count": count, "caption": table.as_text().caption, "results": results}
