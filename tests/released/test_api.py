"""The documented names, arguments and flags. Lines may be added here, but never changed."""

import inspect
import re
import tempfile
from functools import partial
from operator import attrgetter
from pathlib import Path

import pytest

import wordle_widget as ww
from wordle_widget.cli.main import main

RULES = 'words=None, mode="normal", max_guesses=6'
LOOK = 'theme="auto", high_contrast=False'
GUESSES = "bundled_guesses=False, any_letters=False"
CALLS = {
    "score": "guess, answer, *, language=None",
    "explain": "guess, answer, *, language=None",
    "check_scorer": "function",
    "Alphabet": "keyboard, *, folds=None, capitals=None, ignore_accents=False",
    "WordList": f"answers, guesses=(), *, language=None, {GUESSES}",
    "WordList.builtin": 'language="en", length=5',
    "WordList.from_file": "answers_path, guesses_path=None, *, length=None, language=None, "
    f"encoding=None, column=None, {GUESSES}",
    "WordList.from_texts": "path_or_paths, *, length=5, language=None, encoding=None, "
    "skip_names=None, skip_roman_numerals=True, skip_boilerplate=True, min_count=1, "
    f"skip_repeated_letters=False, dictionary=None, {GUESSES}",
    "WordList.save": "self, path",
    "Feedback.positions": "self, mark",
    "Position": 'words=None, *, mode="normal", max_guesses=6',
    "Position.allows": "self, word",
    "Position.after": "self, guess, clues",
    "Game": f"answer=None, *, {RULES}, seed=None",
    "Game.daily": f"date=None, *, source=None, {RULES}",
    "Game.adversarial": '*, words=None, mode="normal", max_guesses=None',
    "Game.guess": "self, word",
    "Game.share": 'self, title="Wordle Widget", *, dark=False, high_contrast=False',
    "Game.from_json": "text",
    "Wordle": f"answer_or_game=None, *, {LOOK}, coach=False, save=True",
    "Wordle.daily": "date=None, *, source=None",
    "Wordle.guess": "self, word",
    "Wordle.new_game": "self, answer_or_game=None",
    "Wordle.play": "self, strategy",
    "stats": 'kind="daily"',
    "past_games": "",
    "suggest": 'position_or_game, n=10, *, by="bits"',
    "groups": "position_or_game, guess",
    "solve": "position_or_game, *, first=None, breadth=None",
    "Solution.after": "self, clues",
    "Solution.from_json": "text, *, words=None",
    "rank_openers": "position_or_game, openers, *, breadth=None, executor=None",
    "benchmark": f"strategy, *, {RULES}, first=None, start=None",
    "review": "game",
    **{
        f"strategies.{name}": "position"
        for name in ("random_candidate", "letter_frequency", "entropy", "minimax")
    },
    "ScoringLesson": 'guess="geese", answer="those", *, language=None, naive=False, quiz=False, '
    f"seed=None, {LOOK}",
    "ScoringLesson.show": "self, guess, answer",
    "Jumble": f"puzzles=None, *, seconds=None, sound=True, seed=None, encoding=None, {LOOK}",
    "JumbleGame": "puzzles=None, *, seconds=None, seed=None, encoding=None",
    **{
        f"{owner}.{move}": arguments
        for owner in ("Jumble", "JumbleGame")
        for move, arguments in [
            ("swap", "self, first, second"),
            ("guess", "self, word"),
            ("hint", "self"),
            ("skip", "self"),
        ]
    },
}

# What 0233c3b added, or gave other defaults.
SETTINGS = "theme=None, high_contrast=None"
BOARD = f"{SETTINGS}, coach=None, save=None"
SHARE = 'self, title="Wordle Widget", *, dark=False, high_contrast=False'
PUZZLES = "seed=None, encoding=None, columns=None, once=False"
CALLS_OF_0233C3B = {
    "WordList": f"answers, guesses=(), *, language=None, {GUESSES}, weights=None",
    "WordList.likely": "",
    "WordList.from_file": "answers_path, guesses_path=None, *, weights=None",
    "WordList.shuffled": "self, seed",
    "WordList.spelling": "self, word",
    "Position.from_text": f"text, {RULES}",
    "Game.from_challenge": 'code, *, mode="normal", max_guesses=6',
    "challenge": "word, *, language=None",
    "MultiGame": "answers=None, *, boards=4, words=None, max_guesses=..., seed=None",
    "MultiGame.daily": "date=None, *, boards=4, words=None, max_guesses=...",
    "MultiGame.guess": "self, word",
    "MultiGame.share": SHARE,
    "MultiGame.from_json": "text",
    "Wordle": f"answer_or_game=None, *, {BOARD}",
    "Wordle.from_list": "path_or_words, *, seed=None, column=None, language=None, encoding=None, "
    "mode=None, max_guesses=6",
    "MultiWordle": f"game=None, *, {BOARD}",
    "MultiWordle.daily": "date=None, *, boards=4, words=None, max_guesses=...",
    "MultiWordle.guess": "self, word",
    "MultiWordle.new_game": "self, game=None",
    "Helper": "text_or_position=None, *, words=None, mode=None, show_advice=None, "
    f"{SETTINGS}, save=None",
    "Jumble": f"puzzles=None, *, seconds=None, sound=True, {PUZZLES}, {SETTINGS}",
    "JumbleGame": f"puzzles=None, *, seconds=None, {PUZZLES}",
    "ScoringLesson": f'guess="geese", answer="those", *, {SETTINGS}',
    "stats": 'kind="daily", *, boards=1, save=None',
    "past_games": "*, boards=1, save=None",
    "read_shares": "text",
    "suggest": "position_or_game, n=10, *, by=None",
    "pattern_matrix": "words=None",
    "rank_openers": "position_or_game, openers=None, *, top=None, checkpoint=None",
    "benchmark": 'strategy, *, answers=None, each_game=None, on_error="raise", timeout=None',
    "strategies.expected_guesses": "position",
    "grade": 'folder_or_paths, function="my_score", *, timeout=30',
}


@pytest.mark.parametrize(("name", "arguments"), [*CALLS.items(), *CALLS_OF_0233C3B.items()])
def test_a_released_call_still_means_the_same(name, arguments):
    released = inspect.signature(eval(f"lambda {arguments}: None")).parameters
    current = inspect.signature(attrgetter(name)(ww)).parameters
    for place, old in enumerate(released.values()):
        new = current[old.name]
        automatic = ("theme", "high_contrast", "coach", "save", "by", "guess", "answer")
        is_now_automatic = old.name in automatic and new.default is None
        assert is_now_automatic or old.default in (old.empty, new.default)
        if old.kind is old.POSITIONAL_OR_KEYWORD:
            assert (new.kind, list(current).index(old.name)) == (old.kind, place)
    added = [new for new in current.values() if new.name not in released]
    assert all(new.default is not new.empty or new.kind is new.VAR_KEYWORD for new in added)


WORDS = ww.WordList(["cat", "cot", "cut"])
LOOKS = {"theme": "dark", "high_contrast": True, "coach": True, "save": False}
OWN_RULES = {"words": WORDS, "mode": "hard", "max_guesses": 3}
SEVERAL = {"boards": 2, "words": WORDS, "max_guesses": 3}


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (ww.Wordle, OWN_RULES | {"seed": 1}),
        (ww.Wordle.daily, OWN_RULES),
        (partial(ww.Wordle.from_list, ["cat"]), {"mode": "hard", "max_guesses": 3}),
        (ww.MultiWordle, SEVERAL | {"seed": 1}),
        (ww.MultiWordle.daily, SEVERAL),
    ],
)
def test_released_keywords_that_a_signature_does_not_spell_out(make, options):
    board = make(**options, **LOOKS)
    assert (board.theme, board.high_contrast, board.coach) == ("dark", True, True)
    rules = {name: value for name, value in options.items() if name != "seed"}
    assert {name: getattr(board.game, name) for name in rules} == rules
    board.new_game(**options | {"max_guesses": 4})
    assert board.game.max_guesses == 4


START = ww.Position(WORDS)
POSITION = "words mode max_guesses guesses_left history status candidates"
FIGURES = "total mean worst"


def saved_game():
    ww.Wordle.daily(words=WORDS).game.give_up()
    return ww.past_games()


def reviewed():
    return ww.review(START.after("cat", "GGG"))


def listed():
    board = ww.Wordle.from_list(["cat"])
    board.guess("cat")
    return board.results


def graded():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "empty.py").touch()
        return ww.grade(folder)


MEMBERS = [
    (lambda: ww.Mark, "CORRECT PRESENT ABSENT"),
    (lambda: ww.score("cat", "cot"), "word pattern emoji solved letters marks"),
    (lambda: WORDS, "answers guesses length language skipped"),
    (lambda: START, POSITION),
    (ww.Game, f"{POSITION} give_up restart answer keyboard position date number to_json"),
    (ww.Game.adversarial, "is_adversarial"),
    (ww.Wordle, "game close"),
    (ww.Jumble, "game close"),
    (ww.JumbleGame, "letters clue score seconds_left last_word"),
    (ww.stats, "played wins win_percent current_streak max_streak distribution"),
    (lambda: saved_game()[0], "game"),
    (lambda: ww.solve(START), f"guess {FIGURES} distribution proven position to_text to_json"),
    (
        lambda: ww.benchmark(ww.strategies.entropy, words=WORDS),
        f"{FIGURES} failures distribution hardest name games to_pandas",
    ),
    (reviewed, "par par_is_estimate moves"),
    (lambda: ww.explain("cat", "cot"), "steps feedback answer"),
    (
        lambda: ww.check_scorer(lambda guess, answer: None),
        "ok cases failures summary guess answer expected got diagnosis mistake",
    ),
    # 0233c3b
    (lambda: ww.score("cat", "cot"), "code"),
    (lambda: WORDS, "weights"),
    (lambda: START, "probabilities legal_guesses"),
    (ww.InvalidGuess, "reason"),
    (lambda: ww.StrategyError("", START), "position"),
    (
        ww.MultiGame,
        "answers positions boards guesses status words max_guesses guesses_left give_up restart "
        "date number to_json",
    ),
    (ww.Wordle, "results"),
    (ww.MultiWordle, "game new_game close"),
    (ww.Jumble, "puzzles is_over"),
    (ww.JumbleGame, "is_over puzzles"),
    (ww.stats, "to_pandas"),
    (lambda: ww.groups(START, "cat"), "bits"),
    (lambda: ww.benchmark(ww.strategies.entropy, words=WORDS), "rank error"),
    (reviewed, "best_play"),
    (graded, "common_mistakes to_csv"),
]


@pytest.mark.parametrize(("make", "names"), MEMBERS, ids=[names[:30] for _, names in MEMBERS])
def test_released_members(make, names):
    made = make()
    assert [name for name in names.split() if not hasattr(made, name)] == []


@pytest.mark.parametrize(
    ("make", "names"),
    [
        (lambda: ww.suggest(START), "word bits expected_left worst_case groups is_candidate"),
        (lambda: ww.groups(START, "cat"), "guess pattern size words"),
        (lambda: ww.rank_openers(START, ["cat"]), f"word {FIGURES} proven"),
        (
            reviewed,
            "word pattern words_left cost luck best cost_is_estimate luck_is_estimate is_risky",
        ),
        (saved_game, "id date kind status guesses answer counted"),
        (
            lambda: ww.explain("cat", "cot"),
            "pass_number position letter pool_before pool_after mark source sentence",
        ),
        # 0233c3b
        (
            lambda: ww.suggest(START),
            "word bits expected_left worst_case groups is_candidate expected_guesses probability",
        ),
        (
            lambda: ww.suggest(ww.MultiGame(boards=2, words=WORDS)),
            "word score bits probability is_candidate expected_guesses",
        ),
        (lambda: ww.groups(START, "cat"), "guess pattern size words probability bits"),
        (
            reviewed,
            "word pattern words_left cost luck best cost_is_estimate luck_is_estimate is_risky "
            "skill candidates bits expected_bits",
        ),
        (
            lambda: ww.read_shares("Ann: Wordle 1 1/6\n🟩🟩🟩🟩🟩"),
            "player number guesses is_hard patterns words title",
        ),
        (listed, "word status guesses"),
        (lambda: ww.JumbleGame().puzzles, "word clue"),
        (graded, "name ok mark mistake diagnosis"),
    ],
)
def test_released_columns_come_first_and_in_order(make, names):
    table, names = make(), names.split()
    first_row = table.to_pandas().iloc[0]
    assert list(first_row.index[: len(names)]) == names
    assert [getattr(table[0], name) for name in names] == list(first_row[names])


@pytest.mark.parametrize(
    ("name", "writable", "read_only"),
    [
        ("Wordle", "mode coach", "guesses status board"),
        ("Jumble", "sound", "letters clue score"),
        ("ScoringLesson", "step naive quiz", "guess answer step_count"),
        # 0233c3b
        ("MultiWordle", "coach", "guesses status"),
        ("Helper", "mode show_advice position", ""),
    ],
)
def test_released_traits(name, writable, read_only):
    traits = getattr(ww, name).class_traits()
    assert not any(traits[each].read_only for each in f"theme high_contrast {writable}".split())
    assert all(traits[each].read_only for each in read_only.split())


@pytest.mark.parametrize(
    "name", ["InvalidGuess", "GameOver", "FeedError", "NoStrategy", "StrategyError"]
)
def test_released_errors(name):
    assert issubclass(getattr(ww, name), ValueError)


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        (
            "play",
            "--answer --seed --daily --adversarial --mode --max-guesses --source --language "
            "--length --words --guesses --column --encoding --bundled-guesses --any-letters "
            "--high-contrast",
        ),
        (
            "words",
            "TEXTS -o --output --force --length --language --encoding --min-count --dictionary "
            "--skip-repeated-letters --keep-names --keep-roman-numerals --keep-boilerplate",
        ),
        ("notebooks", "DIR"),
        # 0233c3b
        ("notebooks", "--no-solutions"),
        ("grade", "DIR -o --output --force --function --timeout"),
        ("site", "DIR --notebooks --pyodide --no-solutions"),
    ],
)
def test_released_commands(capsys, command, flags):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert set(flags.split()) <= set(re.findall(r"[\w-]+", capsys.readouterr().out))
