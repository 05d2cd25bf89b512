import datetime
import time

import pytest

import wordle_widget as ww


def answer_of(game):
    game.give_up()
    return game.answer


@pytest.fixture
def set_zone(monkeypatch):
    def set_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield set_to
    monkeypatch.undo()
    time.tzset()


def test_numbers_and_words_follow_the_lists_order():
    words = ww.WordList(["cigar", "rebut", "sissy"])
    games = [ww.Game.daily(f"2021-06-{day}", words=words) for day in (18, 19, 20, 22)]
    assert [game.number for game in games] == [-1, 0, 1, 3]
    assert list(map(answer_of, games)) == ["sissy", "cigar", "rebut", "cigar"]
    assert ww.Game.daily(datetime.date(2024, 3, 15)).number == 1000
    assert ww.Game().number is None


# As POSIX rules, which need no time zone database: New York, Sydney, and the two extremes.
ZONES = ["EST5EDT,M3.2.0,M11.1.0", "AEST-10AEDT,M10.1.0,M4.1.0/3", "AAA-14", "BBB12"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="this system cannot change time zone")
@pytest.mark.parametrize("zone", ZONES)
def test_every_day_of_a_year_has_one_number_in_any_zone(set_zone, zone):
    set_zone(zone)
    for offset in range(366):
        midnight = datetime.datetime(2024, 3, 15) + datetime.timedelta(offset)
        for moment in (midnight, midnight.replace(hour=23, minute=59)):
            assert ww.Game.daily(moment.astimezone(datetime.UTC)).number == 1000 + offset
    before = time.strftime("%Y-%m-%d")
    assert before <= ww.Game.daily().date.isoformat() <= time.strftime("%Y-%m-%d")


def test_share_text():
    game = ww.Game.daily(
        "2024-03-15", words=ww.WordList(["those"], ["geese", "ethos"]), mode="hard"
    )
    game.guess("ethos")
    with pytest.raises(ValueError, match="once it is over"):
        game.share()
    game.guess("those")
    assert game.share() == "Wordle Widget 1,000 2/6*\n\n🟨🟨🟨🟨🟨\n🟩🟩🟩🟩🟩"


def test_sharing_a_loss_in_each_theme():
    game = ww.Game("drama", max_guesses=1)
    game.guess("alarm")
    assert game.share("Class 4") == "Class 4 X/1\n\n🟨⬜🟩🟨🟨"
    assert game.share(dark=True).endswith("🟨⬛🟩🟨🟨")
    assert game.share(high_contrast=True).endswith("🟦⬜🟧🟦🟦")


def test_an_alphabetical_list_warns_once_and_can_be_shuffled(recwarn):
    words = ww.WordList(["ant", "bee", "cat", "dog", "eel", "fox"], ["gnu"])
    mixed = words.shuffled(7)
    for each in (words, words, mixed):
        ww.Game.daily(words=each)
    assert ["words.shuffled(seed)" in str(told.message) for told in recwarn] == [True]
    assert mixed.answers == ("ant", "eel", "cat", "bee", "fox", "dog")
    assert (mixed.guesses, words.shuffled("8") != mixed) == (words.guesses, True)


@pytest.mark.parametrize(
    ("answers", "is_told"),
    [
        (["ant", "bee", "cat", "dog"], False),
        (["ant", "bee", "cat", "dog", "elk"], True),
        (["ant", "bée", "bey", "dog", "elk"], True),
        (["ant", "bey", "bée", "dog", "elk"], True),
    ],
)
def test_five_words_in_either_kind_of_alphabetical_order_give_it_away(recwarn, answers, is_told):
    ww.Game.daily(words=ww.WordList(answers))
    sentence = (
        "This list is in alphabetical order, so each day's word gives the next one away. "
        "To mix them, use words.shuffled(seed), with the same seed every day."
    )
    assert [str(told.message) for told in recwarn] == [sentence] * is_told


def test_a_date_may_have_spaces_around_it_or_a_time():
    for day in (" 2024-03-15\n", datetime.datetime(2024, 3, 15, 23, 59)):
        assert ww.Game.daily(day).date == datetime.date(2024, 3, 15)
