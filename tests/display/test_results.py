"""Every kind of result, whole: as it prints, as it draws, and as pandas gets it."""

import re
import sys

import pytest

import wordle_widget as ww
from tests.showing import every_form

TRAPS = ww.WordList(["bat", "cat", "fat", "hat", "mat"], ["bcf", "hmb"])
WEIGHTED = ww.WordList(
    TRAPS.answers, TRAPS.guesses, weights={"bat": 0, "cat": 900, "fat": 1, "hat": 90, "mat": 9}
)
SPANISH = ww.WordList(["árbol", "ángel", "lápiz", "perro"], ["álbum"], language="es")
CHAT = """Ann: Wordle 1,000 2/6*
⬛🟨⬛⬛🟩 crane
🟩🟩🟩🟩🟩 route
Bo: Class 3b X/1
⬛🟨⬛
"""


def after(game, *moves):
    for move in moves:
        game.give_up() if move == "give up" else game.guess(move)
    return game


def first(position):
    return position.candidates[0]


def stuck(_position):
    return "bat"


def on_record():
    for day, moves in [(14, ["bcf", "hat"]), (15, ["give up"]), (16, ["bcf"])]:
        after(ww.Wordle.daily(f"2024-03-{day}", words=TRAPS.shuffled(1)).game, *moves)
    again = after(ww.Wordle.daily("2024-03-17", words=SPANISH).game, "album")
    again.restart()
    again.give_up()
    return ww.past_games()


def spelt():
    board = ww.Wordle.from_list(["árbol", "sol", "niño"], language="es", seed=1)
    board.game.give_up()
    board.new_game()
    board.new_game()
    board.guess(board.game.record.secret.word)
    return board.results


def from_file(folder):
    lines = ["Word", "otter", "Otter", "ox", *(f"{x * 45}" for x in "abcdef"), "stoat"]
    (folder / "list.txt").write_text("\n".join(lines))
    return ww.WordList.from_file(folder / "list.txt", length=5)


@pytest.mark.parametrize(
    "source",
    [
        "ww.score('speed', 'abide')",
        "ww.score('ÇİĞ', 'çiğ', language='tr')",
        "ww.explain('geese', 'these')",
        "ww.explain('lil', 'ill', language='tr')",
        "ww.explain('aaab', 'baac')",
        "ww.Alphabet(['b a', 'c'])",
        "TRAPS",
        "WEIGHTED",
        "ww.WordList(['cat'], any_letters=True)",
        "from_file(folder)",
        "from_file(folder).skipped",
        "TRAPS.skipped",
        "ww.Position(TRAPS)",
        "ww.Position(TRAPS, mode='hard').after('bcf', '--Y')",
        "after(ww.Game('mat', words=TRAPS, max_guesses=2), 'bcf')",
        "after(ww.Game('mat', words=TRAPS, mode='ultra', max_guesses=2), 'mat')",
        "after(ww.Game('arbol', words=SPANISH, max_guesses=1), 'album')",
        "after(ww.Game.adversarial(words=TRAPS), 'bcf', 'bcf')",
        "ww.MultiGame(['cat', 'mat'], words=TRAPS)",
        "after(ww.MultiGame(['cat', 'mat'], words=TRAPS, max_guesses=None), 'cat', 'bcf')",
        "after(ww.MultiGame(['cat', 'mat'], words=TRAPS), 'cat', 'mat')",
        "after(ww.MultiGame(['arbol', 'angel', 'perro'], words=SPANISH), 'perro', 'give up')",
        "ww.JumbleGame({'ice cream': 'Cold'}, seed=1)",
        "after(ww.JumbleGame({'otter': 'Swims'}, once=True), 'otter')",
        "ww.JumbleGame({'Ice  cream': ' Very  cold', 'cat': 'Purrs'}).puzzles",
        "spelt()",
        "ww.Wordle().results",
        "ww.suggest(ww.Position(TRAPS), 3)",
        "ww.suggest(ww.Position(WEIGHTED, max_guesses=2), 4, by='probability')",
        "ww.suggest(ww.Position(SPANISH), 2, by='worst_case')",
        "ww.suggest(ww.MultiGame(boards=2, words=TRAPS), 4)",
        "ww.suggest(ww.MultiGame(boards=3, words=WEIGHTED), 3, by='bits')",
        "ww.suggest(after(ww.MultiGame(['arbol', 'angel'], words=SPANISH), 'angel'), 2)",
        "ww.groups(ww.Position(TRAPS), 'bat')",
        "ww.groups(ww.Position(WEIGHTED), ['cat', 'bcf'])",
        "ww.groups(ww.Position(SPANISH), 'album')",
        "ww.groups(ww.Position().after('crane', '-GG-G'), 'fuzzy')",
        "ww.solve(ww.Position(TRAPS))",
        "ww.solve(ww.Position(TRAPS, mode='hard'), first='hat')",
        "ww.solve(ww.Position(SPANISH), first='perro')",
        "ww.solve(ww.Position(), first='crane', breadth=1).after('-GG-G')",
        "ww.rank_openers(ww.Position(TRAPS, mode='hard', max_guesses=4), ['bat', 'hmb', 'bcf'])",
        "ww.rank_openers(ww.Position(TRAPS, mode='hard', max_guesses=4), ['bat'], breadth=1)",
        "ww.rank_openers(ww.Position(SPANISH), top=1)",
        "ww.benchmark(first, words=TRAPS, max_guesses=3)",
        "ww.benchmark(first, words=WEIGHTED, first='bcf')",
        "ww.benchmark(ww.solve(ww.Position(SPANISH)), words=SPANISH)",
        "ww.benchmark(lambda _: 'tab', words=TRAPS, on_error='forfeit')",
        "ww.benchmark([stuck, first, first, len], words=TRAPS, max_guesses=4, on_error='forfeit')",
        "ww.review(after(ww.Game('mat', words=TRAPS), 'hat', 'bcf', 'mat'))",
        "ww.review(after(ww.Game('mat', words=TRAPS, max_guesses=2), 'bat', 'bcf'))",
        "ww.review(after(ww.Game('angel', words=SPANISH), 'perro', 'give up'))",
        "ww.review(ww.Position(WEIGHTED).after('bcf', 'G--'))",
        "ww.review('crane -YY--, moist Y----')",
        "ww.read_shares(CHAT)",
        "ww.read_shares('No games today')",
        "on_record()",
        "on_record() and ww.stats()",
        "ww.stats(boards=3)",
        "ww.past_games()",
    ],
)
def test_a_result(source, snapshot, tmp_path):
    assert every_form(eval(source, globals() | {"folder": tmp_path})) == snapshot


def test_a_long_table_shows_250_rows_and_counts_the_rest():
    table = ww.suggest(ww.Position().after("crane", "-GG-G"), 252)
    assert len(table.to_pandas()) == 252
    assert (len(str(table).splitlines()), table._repr_html_().count("<tr>")) == (253, 251)
    assert str(table).endswith("\n2 more rows.")
    assert "2 more rows" in table._repr_html_()
    assert "1 more row." in str(table[1:])
    assert "more row" not in str(table[2:])


def test_a_deep_solution_draws_its_first_20_guesses():
    words = ww.WordList(chr(0x4E00 + at) + "ills" for at in range(25))
    tree = ww.solve(ww.Position(words, max_guesses=None))._repr_html_().partition("</details>")[0]
    assert re.findall(r"leaves (\d+) words", tree) == [str(left) for left in range(24, 4, -1)]


@pytest.mark.parametrize("result", [ww.stats, ww.past_games])
def test_without_pandas_it_says_what_to_install(monkeypatch, result):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ImportError, match=r"^to_pandas\(\) needs pandas: pip install pandas$"):
        result().to_pandas()
    monkeypatch.setattr("wordle_widget.display.results.IS_IN_A_BROWSER", True)
    with pytest.raises(ImportError, match=r"pandas: run `import pandas` in a cell first$"):
        result().to_pandas()


def test_a_part_of_a_table_says_nothing_of_the_other_rows():
    whole = ww.review("crane moist guano")
    part = whole[:1]
    assert (part.moves, part.best_play) == (whole.moves[:1], ())
    assert repr(part).startswith("1 of 3 rows\n")
    assert "guano" not in repr(part).lower()
    assert (len(whole.moves), repr(whole[:])) == (3, repr(whole))
    assert len(ww.explain("geese", "those")[:2].steps) == 2
