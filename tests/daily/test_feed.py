import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

import wordle_widget as ww
from wordle_widget.daily import feed


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        self.send_response(self.server.status)
        self.send_header("Location", f"ftp://127.0.0.1:{self.server.server_port}/word")
        self.end_headers()
        with suppress(OSError):
            for piece in self.server.pieces:
                time.sleep(self.server.pause)
                self.wfile.write(piece.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        running.url = f"http://127.0.0.1:{running.server_port}/{{date}}.json"
        running.paths, running.status, running.pause = [], 200, 0
        running.pieces = [json.dumps({"solution": "Tarse", "id": 7, "days_since_launch": 1234})]
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


def test_the_feed_gives_the_word_and_number_even_for_an_unlisted_word(server):
    game = ww.Game.daily("2024-03-15", source=server.url)
    assert (server.paths, game.number) == (["/2024-03-15.json"], 1234)
    assert ww.Game.from_json(game.to_json()).guess("tarse").solved
    assert "tarse" not in ww.WordList.builtin()
    server.pieces = ['{"solution": "crane", "id": 7}']
    assert ww.Game.daily("2024-03-15", source=server.url).number == 1000


@pytest.mark.parametrize(
    ("status", "body", "message"),
    [
        (404, "", "HTTP 404"),
        (302, "", "unknown url type: ftp"),
        (200, "<html>", "not JSON"),
        (200, "[]", 'no "solution"'),
        (200, '{"solution": "crane", "print_date": "2024-03-14"}', "another date: 2024-03-14"),
        (200, '{"solution": "crane", "days_since_launch": "9"}', "not a whole number"),
        (200, '{"solution": "cranes"}', "has 6 letters, not 5"),
        (200, '{"solution": "cr4ne"}', "outside this word list's alphabet"),
        (200, " " * 300_000, "limit is 100,000 bytes"),
    ],
    ids=range(9),
)
def test_bad_replies(server, status, body, message):
    server.status, server.pieces = status, [body]
    with pytest.raises(ww.FeedError, match=message):
        ww.Game.daily("2024-03-15", source=server.url)


@pytest.mark.parametrize(("pause", "pieces"), [(1, 1), (0.02, 100)], ids=["silent", "dripping"])
def test_a_slow_feed_times_out(server, monkeypatch, pause, pieces):
    monkeypatch.setattr(feed, "TIMEOUT_SECONDS", 0.2)
    server.pause, server.pieces = pause, " " * pieces
    with pytest.raises(ww.FeedError, match="timed out"):
        ww.Game.daily(source=server.url)


def test_only_http_and_https(tmp_path):
    (tmp_path / "word.json").write_text('{"solution": "crane"}')
    with pytest.raises(ww.FeedError, match="http or https"):
        ww.Game.daily(source=(tmp_path / "word.json").as_uri())


def test_a_started_game_resumes_with_no_network(server):
    ww.Wordle.daily("2024-03-15", source=server.url).guess("crane")
    server.shutdown()
    server.server_close()
    resumed = ww.Wordle.daily("2024-03-15", source=server.url)
    assert (resumed.guesses, resumed.game.number) == (("crane",), 1234)
    assert resumed.guess("tarse").solved
    with pytest.raises(ww.FeedError, match="Cannot reach the feed"):
        ww.Wordle.daily("2024-03-16", source=server.url)
