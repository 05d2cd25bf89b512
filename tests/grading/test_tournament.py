import pytest

import wordle_widget as ww
from tests.grading.work import hand_in, notebook

pytestmark = pytest.mark.slow

WORDS = ww.WordList(["bat", "cat", "hat", "mat"], ["chm"])
FIRST = "def bot(position): return position.candidates[0]\n"
CLEVER = "def bot(position): return position.candidates[0] if position.history else OPENER"
FORFEITS = {
    "asks.py": ("def bot(_): return input()", "bot called input()"),
    "dies.py": ("import os\ndef bot(_): os._exit(1)", "Python crashed"),
    "illegal.py": ("def bot(_): return 'zzz'", "bot chose 'zzz'"),
    "loops.py": ("def bot(_):\n    while True: pass", "bot timed out"),
    "none.py": ("", "The file has no function named bot"),
    "raises.py": ("def bot(_): return 1 / 0", "bot raised ZeroDivisionError"),
    "sleeps.py": ("import time\ndef bot(_): time.sleep(600)", "bot timed out"),
    "torn.ipynb": ("{", "The file cannot be read"),
}


def test_each_bot_plays_alone_and_the_best_comes_first(tmp_path):
    files = {name: source for name, (source, _) in FORFEITS.items()}
    files |= {"plain.py": FIRST + "input()", "essay.pdf": ""}
    files |= {"wise.ipynb": notebook("!ls", CLEVER, "OPENER = 'chm'", FIRST)}
    table = ww.tournament(hand_in(tmp_path, files), "bot", words=WORDS, timeout=1)
    assert [(row.name, row.rank) for row in table] == [
        ("wise.ipynb", 1),
        ("plain.py", 2),
        *((name, 3) for name in FORFEITS),
    ]
    assert table[1].games == ww.benchmark(lambda x: x.candidates[0], words=WORDS).games
    for row, (_, why) in zip(table[2:], FORFEITS.values(), strict=True):
        assert row.error.startswith(why)
    assert "essay.pdf" in repr(table)


@pytest.mark.parametrize(("each_game", "openers"), [(True, 4), (False, 1)])
def test_each_game_is_played_from_its_start_if_asked(tmp_path, each_game, openers):
    counts = "games = []\ndef bot(p):\n    games.extend([] if p.history else [1])\n"
    hand_in(tmp_path, {"a.py": counts + "    return p.words.answers[len(games) - 1]"})
    (card,) = ww.tournament(tmp_path, "bot", words=WORDS, each_game=each_game)
    assert len({words[0] for words in card.games.values()}) == openers
    assert card.total == 1 + 3 * 7  # it repeats its opener, which is right in one game


def test_only_a_bot_with_dice_is_played_game_by_game(tmp_path):
    dice = "import random\ndef bot(p): return random.choice(p.candidates)"
    table = ww.tournament(hand_in(tmp_path, {"dice.py": dice, "first.py": FIRST}), "bot")
    rolled, steady = sorted(table, key=lambda card: card.name)
    assert (rolled.each_game, steady.each_game) == (True, False)
    assert rolled.mean == pytest.approx(4.04, abs=0.15)
    assert "Played game by game: dice.py." in repr(table)
