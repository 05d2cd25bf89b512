import socket
import socketserver
import threading
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from scripts.notebook_host import Notebook


class Relay(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.target)) as jupyter:
            self.server.ends += [self.request, jupyter]
            threading.Thread(
                target=self.pump, args=[jupyter, self.request, "reply"], daemon=True
            ).start()
            self.pump(self.request, jupyter, "request")

    def pump(self, source, sink, direction):
        with suppress(OSError):
            while data := source.recv(65536):
                if self.server.loses != direction:
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)


@pytest.fixture
def proxy(server):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as running:
        running.daemon_threads = True
        running.target, running.ends, running.loses = urlsplit(server.url).port, [], None
        threading.Thread(target=running.serve_forever, args=[0.05], daemon=True).start()
        yield running
        running.shutdown()


def cut(proxy):
    for end in proxy.ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
    proxy.loses = None


def test_a_guess_lost_either_way_is_made_once_and_typing_goes_on(
    browser, server, proxy, show_board
):
    through_proxy = replace(server, url=f"http://127.0.0.1:{proxy.server_address[1]}/")
    with browser.new_page(viewport={"width": 1100, "height": 1000}) as page:
        notebook = Notebook(page, through_proxy, "lab")
        board = show_board(notebook)
        for row, lost in [(0, "request"), (2, "reply")]:
            proxy.loses = lost
            board.type("crane\nmoist\n")
            expect(board.root).to_contain_text("Waiting for Python")
            cut(proxy)
            board.expect_row(row + 1, "MOIST", "-Y-GY")
            expect(board.root.locator(".ww-connection")).to_be_empty()
        assert notebook.value("w.guesses") == ["crane", "moist"] * 2
