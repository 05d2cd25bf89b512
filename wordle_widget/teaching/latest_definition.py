"""Following a learner's function by its name, since running its cell again makes a new one."""

from wordle_widget.teaching.scorer_calls import Scorer


class LatestDefinition:
    """A scorer, and whichever function takes its name afterwards, where it was defined.

    One that does not go by its own name there, such as a lambda, stays as it is.
    """

    def __init__(self, scorer: Scorer) -> None:
        if not callable(scorer):
            raise TypeError(f"scorer must be a function, not {type(scorer).__name__}")
        self._scorer, self._name = scorer, getattr(scorer, "__name__", None)
        names = getattr(scorer, "__globals__", {})
        self._names = names if names.get(self._name) is scorer else {}

    def get(self) -> Scorer:
        if callable(found := self._names.get(self._name)):
            self._scorer = found
        return self._scorer
