import json
import shutil
import ssl
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import Mock

import pytest

import wordle_widget as ww
from wordle_widget.games import feed


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.paths.append(self.path)
        if self.server.script:
            with suppress(OSError):
                self.server.script(self)
            return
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
        running.paths, running.status, running.pause, running.script = [], 200, 0, None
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
        (404, "", "The feed answered HTTP 404 Not Found"),
        (302, "", "Cannot reach the feed: unknown url type: ftp"),
        (200, "<html>", "The feed's reply is not JSON"),
        (200, "[]", 'The feed.s reply has no "solution"'),
        (
            200,
            '{"solution": "crane", "print_date": "2024-03-14"}',
            ".* for another date: 2024-03-14",
        ),
        (
            200,
            '{"solution": "crane", "days_since_launch": "9"}',
            "The feed.*launch. is not a whole number",
        ),
        (200, '{"solution": "cranes"}', "The feed's word has 6 letters, not 5"),
        (200, '{"solution": "cr4ne"}', "The feed.* outside this word list's alphabet"),
        (200, " " * 300_000, "The feed's reply is too large: the limit is 100,000 bytes"),
    ],
    ids=range(9),
)
def test_bad_replies(server, status, body, message):
    server.status, server.pieces = status, [body]
    with pytest.raises(ww.FeedError, match=f"^{message}$"):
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


def test_the_time_limit_is_for_the_whole_call(server, monkeypatch):
    has_given_up, has_finished = threading.Event(), threading.Event()

    def drip_headers(handler):
        """A byte comes before any socket could time out, for as long as the caller waits."""
        handler.wfile.write(b"HTTP/1.0 200 OK\r\nX: ")
        for _ in range(1200):
            if has_given_up.wait(0.05):
                return
            handler.wfile.write(b"x")
        has_finished.set()

    monkeypatch.setattr(feed, "TIMEOUT_SECONDS", 0.2)
    server.script = drip_headers
    with pytest.raises(ww.FeedError, match="timed out"):
        ww.Game.daily(source=server.url)
    has_given_up.set()
    assert not has_finished.is_set()


def test_a_redirects_body_is_not_read(server):
    megabytes = []

    def redirect(handler):
        server.script = None
        handler.wfile.write(b"HTTP/1.0 302 Found\r\nLocation: /word\r\n\r\n")
        for _ in range(200):
            megabytes.append(handler.wfile.write(b" " * 10**6))

    server.script = redirect
    assert ww.Game.daily(source=server.url).guess("tarse").solved
    assert len(megabytes) < 50


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_a_certificate_failure_says_what_to_do_and_that_works(tmp_path, server, monkeypatch):
    pem = tmp_path / "own.pem"
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=feed"
    command += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    accept = server.get_request
    server.get_request = lambda: (context.wrap_socket(accept()[0], server_side=True), ("", 0))
    url = server.url.replace("http", "https")
    with pytest.raises(
        ww.FeedError, match=r"\. If your .* set SSL_CERT_FILE.* Python from python.org .* date$"
    ):
        ww.Game.daily(source=url)
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    assert ww.Game.daily(source=url).number == 1234


@pytest.mark.parametrize(
    "reply",
    [
        b"HTTP/1.0 404 \x1b[2Jgone\r\n\r\n",
        b"\x1b[2J\r\n\r\n",
        b'HTTP/1.0 200 OK\r\n\r\n{"solution": "crane", "print_date": "\\u001b[2J"}',
    ],
)
def test_a_reply_cannot_drive_the_terminal(server, reply):
    server.script = lambda handler: handler.wfile.write(reply)
    with pytest.raises(ww.FeedError, match=r"\\x1b\[2J") as refusal:
        ww.Game.daily(source=server.url)
    assert "\x1b" not in str(refusal.value)


def test_the_request_names_us_and_a_reply_may_be_100000_bytes(server):
    def reply(handler):
        server.agent = handler.headers["User-Agent"]
        body = '{"solution": "crane", "print_date": "2024-03-15"}'.ljust(server.size)
        handler.wfile.write(f"HTTP/1.0 200 OK\r\n\r\n{body}".encode())

    server.script, server.size = reply, 100_000
    assert ww.Game.daily("2024-03-15", source=server.url).guess("crane").solved
    assert server.agent == "wordle-widget"
    server.size += 1
    with pytest.raises(ww.FeedError, match="too large"):
        ww.Game.daily("2024-03-15", source=server.url)


@pytest.mark.parametrize(
    ("status", "fault", "outcome"),
    [
        (200, None, "^The feed's word has 3 letters, not 5$"),
        (404, None, "^The feed answered HTTP 404$"),
        (
            200,
            OSError,
            r"^Cannot reach .* slow, or not allow other sites to read it \(CORS\).*Python$",
        ),
    ],
)
def test_in_a_browser_the_page_fetches_the_word(monkeypatch, status, fault, outcome):
    request = Mock(status=status, responseText='{"solution": "cat"}', send=Mock(side_effect=fault))
    monkeypatch.setitem(sys.modules, "js", Mock(**{"XMLHttpRequest.new.return_value": request}))
    monkeypatch.setattr(feed, "IS_IN_A_BROWSER", True)
    with pytest.raises(ww.FeedError, match=outcome):
        ww.Game.daily("2024-03-15", source="http://127.0.0.1/{date}")
    request.open.assert_called_once_with("GET", "http://127.0.0.1/2024-03-15", False)
    assert request.timeout == 10_000


def test_each_feed_has_its_own_game_and_a_word_is_folded(server):
    server.pieces = ['{"solution": " ÁRBOL "}']
    options = {"date": "2024-03-15", "words": ww.WordList.builtin("es")}
    assert ww.Wordle.daily(source=server.url, **options).guess("arbol").solved
    assert ww.Wordle.daily(**options).guesses == ()
    assert ww.Wordle.daily(source=f"{server.url}?other", **options).guesses == ()
