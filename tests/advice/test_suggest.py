import pytest

import wordle_widget as ww
from wordle_widget.advice import ranking

LESS_IS_BETTER = {
    "bits": lambda row: -row.bits,
    "expected_left": lambda row: row.expected_left,
    "worst_case": lambda row: row.worst_case,
    "groups": lambda row: -row.groups,
    "is_candidate": lambda row: -row.is_candidate,
}


def test_published_figures(classic):
    start = ww.Position(classic)
    top = [(row.word, round(row.bits, 3)) for row in ww.suggest(start, 3)]
    assert top == [("soare", 5.886), ("roate", 5.883), ("raise", 5.878)]
    fewest = ww.suggest(start, by="expected_left")[0]
    assert (fewest.word, round(fewest.expected_left, 2)) == ("roate", 60.42)
    safest = ww.suggest(start, by="worst_case")[0]
    assert (safest.word, safest.worst_case) == ("raise", 168)


@pytest.mark.parametrize("mode", ["normal", "hard", "ultra"])
@pytest.mark.parametrize("seed", range(10))
def test_every_legal_guess_is_ranked_and_no_other(random_words, mode, seed):
    words = random_words(seed, 60, 100, "abcd", 4)
    game = ww.Game(words.answers[0], words=words, mode=mode)
    game.guess(words.guesses[0])
    for by, badness in LESS_IS_BETTER.items():
        rows = list(ww.suggest(game, None, by=by))
        assert rows == sorted(rows, key=lambda row: (badness(row), not row.is_candidate))
        for n in (1, 3):
            assert list(ww.suggest(game, n, by=by)) == rows[:n]
    assert {row.word for row in rows} == set(filter(game.position.allows, words.guesses))
    assert {row.word for row in rows if row.is_candidate} == set(game.candidates)
    groups = ww.groups(game, rows[-1].word)
    assert (len(groups), groups[0].size) == (rows[-1].groups, rows[-1].worst_case)


def test_blocks_give_the_same_ranking(random_words, monkeypatch):
    start = ww.Position(random_words(0, 50, 900, "abcdef", 5))
    whole = list(ww.suggest(start, None))
    monkeypatch.setattr(ranking, "_BLOCK_BYTES", 1)
    assert list(ww.suggest(start, None)) == whole


def test_the_secret_plays_no_part():
    games = [ww.Game("mound"), ww.Game("blunt")]
    for game in games:
        game.guess("crane")
    assert list(ww.suggest(games[0])) == list(ww.suggest(games[1]))


def test_an_unlisted_secret_is_one_more_candidate_with_no_favour():
    game = ww.Game("kazoo")
    told = ww.Position(ww.WordList(game.candidates, game.words.guesses))
    assert game.candidates[-1] != "kazoo"
    assert list(ww.suggest(game)) == list(ww.suggest(told))


def test_a_game_that_was_given_up_gets_no_advice():
    for game in (ww.Game(), ww.MultiGame()):
        game.give_up()
        with pytest.raises(ww.GameOver):
            ww.suggest(game)


@pytest.mark.parametrize("by", ["bits", "worst_case", "expected_guesses"])
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_word_ranks_where_it_stands_among_all_the_legal_guesses(by, mode):
    position = ww.Position(mode=mode).after("crane", "---G-")
    everything = ww.suggest(position, None, by=by)
    assert [row.rank for row in everything] == list(range(1, len(everything) + 1))
    some = everything[3::17]
    asked = [f" {row.word.upper()} " for row in reversed(some)]
    assert list(ww.suggest(position, by=by, guesses=asked)) == list(some)


def test_a_word_ranks_on_several_boards_too():
    game = ww.MultiGame(["those", "mound"])
    game.guess("crane")
    row = ww.suggest(game, 30)[-1]
    assert (list(ww.suggest(game, guesses=row.word)), row.rank) == ([row], 30)


def test_a_word_that_is_never_advised_is_still_ranked():
    position = ww.Position.from_text("crane ---G-, moist GG---")
    avoided = min(position.words.avoided)
    assert [row.word for row in ww.suggest(position, guesses=[avoided])] == [avoided]
    free = ww.Position(ww.WordList(["cat", "cot", "cut"], any_letters=True))
    assert [(row.rank, row.groups) for row in ww.suggest(free, guesses="aou")] == [(1, 3)]


def test_a_word_that_may_not_be_played_has_no_rank():
    with pytest.raises(ww.InvalidGuess, match="'adieu' cannot be played: 4th letter"):
        ww.suggest(ww.Position(mode="hard").after("crane", "---G-"), guesses=["mound", "adieu"])
