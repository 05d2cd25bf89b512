from playwright.sync_api import expect

# Logs, in order, each animation's start and each change of a tile's or a key's colour.
RECORD = """root => {
    const log = (window.log = []);
    const place = (node) => [...root.querySelectorAll(".ww-board .ww-tile")].indexOf(node);
    root.addEventListener("animationstart", (event) => {
        log.push({what: event.animationName, tile: place(event.target)});
    });
    new MutationObserver((changes) => {
        for (const {target} of changes) {
            if (target.matches(".ww-result")) log.push({what: "result"});
            else if (target.dataset.key) log.push({what: "key"});
            else if (["absent", "present", "correct"].includes(target.dataset.state)) {
                const height = target.getBoundingClientRect().height;
                log.push({what: "colour", tile: place(target), height});
            }
        }
    }).observe(root, {subtree: true, attributeFilter: ["data-state", "hidden"]});
}"""


def record(board):
    board.root.evaluate(RECORD)
    return lambda: board.page.evaluate("window.log")


def tiles(log, what):
    return [entry["tile"] for entry in log if entry["what"] == what]


def test_a_winning_row_pops_flips_and_bounces_before_keys_and_result(lab, show_board):
    board = show_board(lab)
    read_log = record(board)
    for count, letter in enumerate("those", 1):  # a flip would cut short a pop that is yet to start
        board.page.keyboard.type(letter)
        board.page.wait_for_function(f"log.filter((x) => x.what === 'ww-pop').length === {count}")
    board.page.keyboard.press("Enter")
    expect(board.result).to_be_visible()
    board.page.wait_for_function("log.filter((entry) => entry.what === 'ww-bounce').length === 5")
    log = read_log()
    for what in ("ww-pop", "ww-flip-in", "colour", "ww-flip-out", "ww-bounce"):
        assert tiles(log, what) == [0, 1, 2, 3, 4], what
    assert all(entry["height"] < 2 for entry in log if entry["what"] == "colour")
    order = [entry["what"] for entry in log]
    last_flip = max(index for index, what in enumerate(order) if what == "ww-flip-out")
    assert last_flip < order.index("key") < order.index("result")


def test_the_flips_of_a_row_overlap(lab, show_board):
    board = show_board(lab)
    board.root.evaluate(
        """root => root.addEventListener("animationstart", (event) => {
            if (event.animationName !== "ww-flip-in") return;
            window.timings = root.getAnimations({subtree: true})
                .filter((each) => each.animationName === "ww-flip-in")
                .map((each) => each.effect.getTiming());
        }, {once: true})"""
    )
    lab.execute("w.guess('crane')")
    first, second, *_ = board.page.wait_for_function("window.timings").json_value()
    assert first["delay"] < second["delay"] < first["delay"] + 2 * first["duration"]


def test_the_same_refusal_shakes_and_toasts_every_time(lab, show_board):
    board = show_board(lab)
    read_log = record(board)
    board.type("xxxxx")
    for count in (1, 2):
        board.page.keyboard.press("Enter")
        board.page.wait_for_function(f"log.filter((e) => e.what === 'ww-shake').length === {count}")
        expect(board.toasts.first).to_have_text("Not in word list")
    expect(board.toasts).to_have_count(0)
    assert len(tiles(read_log(), "ww-toast")) == 2
    board.expect_row(0, "XXXXX", "?????")


def test_guesses_from_a_cell_flip_in_order_and_typed_letters_are_kept(lab, show_board):
    board = show_board(lab)
    read_log = record(board)
    lab.execute("w.guess('crane'); w.game.guess('geese')")
    expect(board.row(0)).to_have_text("CRANE")
    board.type("tho")
    board.expect_row(1, "GEESE", "---GG")
    board.expect_row(2, "THO", "???..")
    assert tiles(read_log(), "ww-flip-in") == tiles(read_log(), "colour") == list(range(10))


def test_a_new_game_during_a_flip_leaves_a_clean_board(lab, show_board):
    board = show_board(lab)
    lab.execute("w.guess('those')")
    board.row(0).locator('[data-state="correct"]').first.wait_for()
    lab.execute("w.new_game()")
    board.page.wait_for_timeout(1500)
    assert board.root.locator('[data-state="correct"]').count() == 0
    expect(board.result).to_be_hidden()


def test_a_board_shown_mid_game_replays_nothing(lab, show_board):
    board = show_board(lab, show="w.guess('geese')\nw")
    assert board.root.locator('.ww-tile[data-state="correct"]').count() == 2
    assert board.root.locator("[data-animation]").count() == 0
