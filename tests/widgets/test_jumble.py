import json
import threading

import wordle_widget as ww


def test_traits_follow_the_game_and_the_word_stays_in_python(connect):
    j = ww.Jumble({"walrus": "<img onerror=x>", "badger": "Digs"}, seed=1)
    word = "badger" if j.clue == "Digs" else "walrus"
    view, scores = connect(j), []
    j.observe(lambda change: scores.append(change.new), "score")
    j.guess(word[::-1])
    view.request("swap", round=1, first=1, second=2)
    view.request("hint", round=1)
    assert j.letters[0] == word[0]
    exposed = json.dumps([view.received, j._repr_mimebundle_(), repr(j), j._jumble], default=repr)
    assert word not in exposed.lower()
    j.guess(word)
    assert (j._jumble["ending"]["word"], scores) == (word.upper(), [-2, 8])


def test_two_words_with_the_same_tiles_look_the_same(connect, monkeypatch):
    monkeypatch.setattr("wordle_widget.jumble.game.scramble", lambda word, *_: sorted(word))

    def exposed(word):
        view = connect(ww.Jumble({word: "A clue"}))
        view.request("swap", round=1, first=1, second=2)
        return view.everything()

    assert exposed("listen") == exposed("tinsel")


def test_a_move_for_an_ended_round_is_dropped(connect):
    j = ww.Jumble()
    view = connect(j)
    view.request("skip", round=1)
    view.request("skip", round=1)
    assert j._jumble["round"] == 2


def test_another_real_word_is_noticed():
    j = ww.Jumble({"listen": "Hear"})
    for arrangement, is_word in (("silent", True), ("slinte", False)):
        j.guess(arrangement)
        assert j._jumble["is_another_word"] == is_word


def test_a_clue_is_text_in_the_static_view():
    page = ww.Jumble({"otter": "<img onerror=x>"})._repr_mimebundle_()[0]["text/html"]
    assert "&lt;img onerror=x&gt;" in page


def test_closing_stops_the_alarm():
    j = ww.Jumble(seconds=600)
    earlier = set(threading.enumerate())
    j.skip()
    (alarm,) = set(threading.enumerate()) - earlier
    j.close()
    alarm.join(120)
    assert not alarm.is_alive()


def test_the_widget_hands_each_argument_and_move_to_its_game(tmp_path):
    (tmp_path / "quiz.csv").write_text("A,B\nHe swims,señor\n", encoding="cp1252")
    options = {"encoding": "cp1252", "columns": ("B", "A"), "seconds": 600, "once": True}
    j = ww.Jumble(tmp_path / "quiz.csv", seed=1, **options)
    game = ww.JumbleGame(tmp_path / "quiz.csv", seed=1, **options)
    assert (j.letters, j.clue, j.sound, j.game.seconds_left) == (
        game.letters,
        "He swims",
        True,
        600,
    )
    assert [j.guess("esñro"), j.swap(3, 4), j.is_over] == [False, False, False]
    assert [j.hint(), j.is_over, j.score] == [True, True, 8]
    assert ww.Jumble({"otter": "Swims"}).skip() == "otter"
    j.close()


def test_the_summary_comes_only_at_the_end():
    j = ww.Jumble({"otter": "Swims", "heron": "Wades"}, once=True)
    first = j.skip()
    assert j._jumble["summary"] is None
    j.guess(second := {"otter": "heron", "heron": "otter"}[first])
    share = f"Wordle Widget Jumble: 1 of 2 solved, score 10\n\n{first} skipped\n{second} solved"
    assert (j._jumble["summary"]["share"], len(j.results)) == (share, 2)


def test_a_timed_view_starts_the_clock_reads_it_and_vouches_for_a_late_move(connect, monkeypatch):
    now = [0]
    monkeypatch.setattr("wordle_widget.jumble.game.monotonic", lambda: now[0])
    j = ww.Jumble(seconds=600)
    view = connect(j)
    view.request("start", round=1)
    now[0] = 100
    assert view.request("clock")["result"] == {"seconds": 600, "left": 500}
    now[0] = 700
    assert view.request("in_time", round=1, ms_left=2_500)["result"] is True
    assert view.request("clock")["result"]["left"] == 2.5
    j.close()
