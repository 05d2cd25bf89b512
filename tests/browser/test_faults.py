import pytest
from playwright.sync_api import expect

from scripts.notebook_host import Notebook
from tests.browser.drivers import IMPORT, MAKE, WINDOW, Board, busy

SESSION = "window.jupyterapp.shell.currentWidget.sessionContext"


def test_moves_wait_for_a_busy_kernel_and_are_made_once(lab, show_all):
    page = show_all(lab)
    board = Board(page)
    with busy(lab):
        board.type("crane\n\n\n\nmo")
        page.locator(".ww-jumble").get_by_role("button", name="Hint").click(click_count=3)
        page.get_by_role("switch", name="Quiz").click()
        expect(page.locator(".ww-connection")).to_contain_text(["Waiting for Python"] * 3)
        board.expect_row(1, "MO", "??...")
    board.expect_row(0, "CRANE", "----G")
    expect(page.locator(".ww-connection")).to_have_text([""] * 3)
    assert lab.value("[wordle.guesses, jumble.score, lesson.quiz]") == [["crane"], -2, True]


def test_impatience_neither_undoes_a_swap_nor_repeats_a_refusal(lab, show_all):
    page = show_all(lab)
    board, tiles = Board(page), page.locator(".ww-rack .ww-tile")
    first, second, *rest = lab.value("jumble.letters")
    with busy(lab):
        for place in (0, 1, 1, 0):
            tiles.nth(place).click()
        Board(page).type("abddx\n\n\n")
    expect(board.toasts).to_have_text(["Not in word list"])
    expect(page.locator(".ww-connection")).to_have_text([""] * 3)
    assert lab.value("jumble.letters") == [second, first, *rest]
    assert board.toasts.count() <= 1


def test_a_late_hint_leaves_what_was_typed_meanwhile(lab, show_board):
    board = show_board(lab, '"those", coach=True', show="w.guess('stone')\nw")
    with busy(lab):
        board.button("Statistics").click()  # any request keeps the later ones waiting
        board.page.keyboard.press("Escape")
        board.button("Hint").click()
        board.type("mo")
    expect(board.toasts).to_contain_text("Try THOSE")
    board.expect_row(1, "MO", "??...")


def test_a_hint_asked_for_behind_a_waiting_guess_is_given(lab, show_board):
    board = show_board(lab, '"those", coach=True')
    with busy(lab):
        board.type("stone\n")
        board.button("Hint").click()
    board.expect_row(1, "THOSE", "?????")


def test_a_guess_for_a_game_that_a_cell_replaced_is_dropped(lab, show_board):
    board = show_board(lab)
    with busy(lab, then="w.new_game('mound')"):
        board.type("crane\n")
        expect(board.root).to_contain_text("Waiting for Python")
    board.expect_row(0, "", ".....")
    board.type("moist\n")
    board.expect_row(0, "MOIST", "GG---")
    assert lab.value("w.guesses") == ["moist"]


def test_typing_while_a_thread_is_guessing_leaves_one_game(lab, show_board):
    board = show_board(lab, '"those", max_guesses=None')
    lab.execute(
        "import threading, time\n"
        "def play():\n"
        "    for _ in range(40): w.guess('fuzzy'); time.sleep(0.03)\n"
        "player = threading.Thread(target=play); player.start()"
    )
    board.page.keyboard.type("crane\nmoist\n", delay=40)
    expect(board.root.locator(".ww-board .ww-row")).to_have_count(43)
    played = lab.value("[row.word.upper() for row in w.game.history]")
    assert [word for word in played if word != "FUZZY"] == ["CRANE", "MOIST"]
    expect(board.root.locator(".ww-board .ww-row")).to_have_text([*played, ""])
    expect(board.root.locator('[data-state="unchecked"]')).to_have_count(0)


def test_when_the_kernel_ends_each_widget_says_to_run_its_cell(browser, server, show_all):
    with browser.new_page(viewport=WINDOW) as page:
        notebook = Notebook(page, server, "lab")
        for ending in ("restartKernel", "shutdown"):
            notebook.wait_for_kernel()
            show_all(notebook)
            expect(page.locator(".ww-connection")).to_have_text([""] * 3)
            page.evaluate(f"async () => {{ await {SESSION}.{ending}() }}")
            expect(page.locator(".ww-connection")).to_contain_text(["Run this cell again"] * 3)
            board = Board(page)
            board.type("crane\n")
            expect(board.toasts).to_contain_text("Run this cell again")
            page.get_by_role("button", name="Next").click()  # stepping needs no Python
            expect(page.locator(".ww-lesson")).to_contain_text("step 1 of 8")


def count_flips(page):
    page.evaluate("""() => {
        window.flips = 0;
        document.onanimationstart = (e) => { flips += e.animationName === "ww-flip-in" };
    }""")


@pytest.mark.parametrize(
    ("script", "rows"),
    [
        ("for n in range(10_000):\n if n % 5 == 0: w.new_game('those')\n w.guess('crane')", 5),
        ("for n in range(1_000): w.guess('crane')", 1_000),
    ],
    ids=["10,000 over many games", "1,000 in one game"],
)
def test_a_flood_of_moves_ends_in_the_true_state_with_no_backlog(lab, show_board, script, rows):
    board = show_board(lab, '"those", max_guesses=None')
    count_flips(board.page)
    lab.execute(f"{script}\nw.guess('those')")
    expect(board.result).to_contain_text(f"You found THOSE in {rows + 1:,} guesses", timeout=60_000)
    states = """root => [...root.querySelectorAll(".ww-board .ww-tile")]
        .map((tile) => tile.dataset.state[0]).join("")"""
    assert board.root.evaluate(states) == "aaaac" * rows + "ccccc"
    assert board.page.evaluate("flips") <= 15  # those that began before the flood was evident


def test_ten_thousand_moves_in_the_jumble_and_the_lesson(lab, show_all):
    page = show_all(lab)
    lab.execute("for n in range(10_000): jumble.guess('otter'); lesson.step = n % 7")
    expect(page.locator(".ww-score b")).to_have_text("100000")
    expect(page.locator(".ww-lesson")).to_contain_text("step 3 of 8")
    expect(page.locator(".ww-rack")).to_have_text("".join(lab.value("jumble.letters")).upper())


def test_malformed_messages_and_forged_writes_change_nothing(lab, show_all):
    page = show_all(lab)
    states = "[each.get_state() for each in (wordle, jumble, lesson)]"
    before = lab.value(states)
    forged = {"status": "won", "board": {}, "score": 99, "_lesson": {}, "_esm": "", "theme": 5}
    requests = [None, "guess", [], {"type": 5}, {"type": "close"}, {"type": "words", "guess": 1}]
    requests += [{"type": kind, "round": True, "word": "those"} for kind in ("guess", "skip")]
    messages = [{"method": "update", "state": state} for state in (forged, {"step": "x"}, [1])]
    messages += [{"method": "custom", "content": content} for content in requests]
    page.evaluate(
        f"""async ([ids, messages]) => {{
            const {{kernel}} = {SESSION}.session;
            for (const comm_id of ids) for (const data of messages) {{
                const header = {{msg_type: "comm_msg", msg_id: crypto.randomUUID(), date: "",
                    session: kernel.clientId, username: "", version: "5.3"}};
                const message = {{header, channel: "shell", content: {{comm_id, data}},
                    metadata: {{}}, parent_header: {{}}, buffers: []}};
                await kernel.sendShellMessage(message).done;
            }}
        }}""",
        [lab.value("[each.model_id for each in (wordle, jumble, lesson)]"), messages],
    )
    assert lab.value(states) == before
    board = Board(page)
    board.type("geese\n")
    board.expect_row(0, "GEESE", "---GG")


def test_an_observer_that_raises_is_a_toast_and_spoils_nothing(lab, show_all):
    page = show_all(lab)
    lab.execute(
        "for each, name in [(wordle, 'guesses'), (jumble, 'score'), (lesson, 'step')]:\n"
        "    each.observe(lambda _: 1 / 0, name)"
    )
    toasts = page.locator(".ww-toast", has_text="ZeroDivisionError")
    page.locator(".ww-jumble").get_by_role("button", name="Hint").click()
    expect(page.locator(".ww-jumble").locator(toasts)).to_be_visible()
    expect(page.locator(".ww-score b")).to_have_text("-2")
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".ww-lesson").locator(toasts)).to_be_visible()
    assert lab.value("lesson.step") == 1
    board = Board(page)
    board.type("geese\nthose\n")
    expect(board.root.locator(toasts).first).to_be_visible()
    expect(board.result).to_contain_text("You found THOSE in 2 guesses")


# Keeps a list of the timers, observers and page-wide listeners that a widget's bundle has going.
TRACK = """() => {
    const live = (window.live = new Map());
    const note = (key, what) => new Error().stack.includes("blob:") && live.set(key, what);
    const wrap = (owner, name, after) => {
        const real = owner[name];
        owner[name] = function (...args) {
            const result = real.apply(this, args);
            after(this, args, result);
            return result;
        };
    };
    wrap(window, "setInterval", (_, __, id) => note(id, "interval"));
    for (const name of ["clearInterval", "clearTimeout"])
        wrap(window, name, (_, [id]) => live.delete(id));
    wrap(MutationObserver.prototype, "observe", (observer) => note(observer, "observer"));
    wrap(MutationObserver.prototype, "disconnect", (observer) => live.delete(observer));
    wrap(EventTarget.prototype, "addEventListener", (target, [, listener, options]) => {
        if (![window, document].includes(target) && !(target instanceof MediaQueryList)) return;
        note(listener, "listener");
        if (options?.signal) options.signal.onabort = () => {
            for (const [key] of live) if (key.signal === options.signal) live.delete(key);
        };
        if (listener && options?.signal) listener.signal = options.signal;
    });
}"""


def test_close_frees_the_widgets_in_python_and_in_the_page(browser, server):
    with browser.new_page(viewport=WINDOW) as page:
        notebook = Notebook(page, server, "notebook")
        page.evaluate(TRACK)
        makes = ", ".join(MAKE.values()).replace("seed=1", "seconds=60")
        notebook.run(IMPORT, f"widgets = [{makes}]\ndisplay(*widgets)")
        page.locator(".ww-rack .ww-tile").first.click()
        page.get_by_role("button", name="Play", exact=True).click()
        page.wait_for_function("[...live.values()].filter((x) => x === 'interval').length === 2")
        assert set(page.evaluate("[...live.values()]")) == {"interval", "observer", "listener"}

        notebook.execute(
            "import gc, threading, weakref\n"
            "parts = [weakref.ref(part) for each in widgets for part in (each, each.layout)]\n"
            "while widgets: widgets.pop().close()"
        )
        expect(page.locator(".ww")).to_have_count(0)
        page.wait_for_function("live.size === 0")
        notebook.execute("gc.collect()")
        assert notebook.value("[part() is None for part in parts]") == [True] * 6
        assert "wordle_widget.support.timers" not in notebook.value(
            "[t.name for t in threading.enumerate()]"
        )
