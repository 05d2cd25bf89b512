"""With no argument, a bot with dice or a memory gets the score of games played apart."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import count, cycle

import pytest

import wordle_widget as ww
from wordle_widget.bots import player
from wordle_widget.bots.word_index import WordIndex

SOME = ww.WordList(ww.WordList.builtin().answers[:150])
FEW = ww.WordList(["abc", "axy", "xby", "xyc", "xyz"])  # ABC tells them all apart


def remembering(*, forgets, when_empty=None):
    """It narrows a list of its own by the last row, and starts it again when `forgets`."""
    memory = {"words": [], "rows": 0}

    def bot(position):
        rows = position.history[-1:]
        if forgets(len(position.history), memory["rows"]):
            memory["words"], rows = position.words.answers, position.history
        for row in rows:
            memory["words"] = [x for x in memory["words"] if ww.score(row.word, x) == row]
        memory["rows"] = len(position.history)
        return memory["words"][0] if memory["words"] or not when_empty else when_empty(position)

    return bot


@pytest.mark.parametrize("words", [SOME, FEW], ids=["some", "few"])
@pytest.mark.parametrize("on_error", ["raise", "lose"])
@pytest.mark.parametrize("when_empty", [None, lambda position: position.words.answers[0]])
@pytest.mark.parametrize(
    "forgets", [lambda rows, _: rows == 0, lambda rows, before: rows < before or rows == 0]
)
def test_a_bot_with_a_memory_gets_its_true_games(words, on_error, when_empty, forgets):
    bot = remembering(forgets=forgets, when_empty=when_empty)
    card = ww.benchmark(bot, words=words, on_error=on_error)
    assert card.games == ww.benchmark(lambda x: x.candidates[0], words=words).games
    assert "played game by game" in repr(card)


def counting():
    calls = count()
    return lambda position: position.candidates[next(calls) % len(position.candidates)]


def never_repeating():
    used = set()

    def bot(position):
        word = next((x for x in position.candidates if x not in used), position.candidates[0])
        used.add(word)
        return word

    return bot


@pytest.mark.parametrize("answers", [None, SOME.answers], ids=["all", "some"])
@pytest.mark.parametrize("make", [counting, never_repeating])
def test_the_order_of_the_games_gives_no_answer_away(make, answers):
    card = ww.benchmark(make(), answers=answers, each_game=True)
    assert card.mean > 3
    assert tuple(card.games) == (answers or ww.Position().candidates)


def test_identical_bots_with_dice_get_nearly_one_score():
    random.seed(0)
    table = ww.benchmark([ww.strategies.random_candidate] * 5)
    assert [card.mean for card in table] == pytest.approx([4.04] * 5, abs=0.07)
    assert "Each was played game by game." in repr(table)


@pytest.mark.parametrize("seed", range(8))
def test_one_coin_at_the_start_is_noticed(seed, monkeypatch):
    monkeypatch.setattr(player, "_SECONDS_FOR_REPEATS", 60)  # however busy the machine is
    coin = random.Random(seed)

    def bot(position):
        return position.candidates[0] if position.history else coin.choice(SOME.answers[:2])

    card = ww.benchmark(bot, words=SOME)
    assert {words[0] for words in card.games.values()} == set(SOME.answers[:2])


def test_a_bot_that_changes_its_opener_after_many_games_is_noticed(monkeypatch):
    monkeypatch.setattr(player, "_SECONDS_FOR_REPEATS", 60)
    games = count()

    def bot(position):
        return position.candidates[0 if position.history else next(games) // 100]

    assert ww.benchmark(bot, words=SOME).each_game


def test_dice_are_noticed_side_by_side_too():
    turns = cycle(range(7))
    with ThreadPoolExecutor(4) as pool:
        card = ww.benchmark(lambda x: SOME.answers[next(turns)], words=SOME, executor=pool)
    assert (card.each_game, len(card.games)) == (True, 150)


def test_a_slow_steady_bot_is_asked_for_its_opener_only_twice(monkeypatch):
    monkeypatch.setattr(player, "_SECONDS_FOR_REPEATS", -1)
    asked = []
    card = ww.benchmark(lambda x: asked.append(x) or x.candidates[0], words=SOME)
    assert asked.count(ww.Position(SOME)) == 2
    assert "asked once for each position" in repr(card)


def test_an_answer_that_is_given_twice_is_refused():
    with pytest.raises(ValueError, match="'crane' is among the answers 2 times"):
        ww.benchmark(ww.strategies.entropy, answers=["crane", "those", "CRANE"])


def test_the_sieve_keeps_the_words_that_give_the_same_row(random_words):
    words = random_words(0, 80, 0, "abcd", 4).answers
    index = WordIndex(words)
    for guess in words:
        rows = {answer: ww.score(guess, answer) for answer in words}
        for row in set(rows.values()):
            assert index.fitting(row) == tuple(x for x in words if rows[x] == row)
