"""Take the pictures in docs/ from real JupyterLab."""

from pathlib import Path

from scripts.notebook_host import Notebook, open_browser, run_server

DOCS = Path(__file__).resolve().parent.parent / "docs"


def main() -> None:
    with run_server() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 800, "height": 810})
        notebook = Notebook(page, server, "lab", "play.ipynb")
        notebook.command("application:toggle-left-area")
        notebook.run('import wordle_widget as ww\n\nw = ww.Wordle(seed="friday")\nw', "")
        page.locator(".ww-board").click()
        page.keyboard.type("later\nblond\ngl")
        page.wait_for_timeout(4000)
        page.screenshot(path=DOCS / "board.png")

        page.set_viewport_size({"width": 1100, "height": 1100})
        notebook.run('lesson = ww.ScoringLesson("added", "dread", naive=True)\nlesson', "")
        notebook.execute("lesson.step = 8")
        page.wait_for_timeout(1500)
        page.locator(".ww-lesson").screenshot(path=DOCS / "lesson.png")


if __name__ == "__main__":
    main()
