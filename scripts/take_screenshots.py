"""Take the pictures in docs/ from real JupyterLab."""

from pathlib import Path

from scripts.notebook_host import Notebook, open_browser, run_server

DOCS = Path(__file__).resolve().parent.parent / "docs"


def main() -> None:
    with run_server() as server, open_browser() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 900})
        notebook = Notebook(page, server, "lab")
        for name, widget, keys in (
            ("board", 'Wordle(seed="friday")', "later\nblond\ngl"),
            (
                "multi",
                'MultiWordle(["those", "crane", "mound", "pixel"])',
                "slate\ncrane\nhumid\nmo",
            ),
        ):
            notebook.run(f"import wordle_widget as ww\nww.{widget}", "")
            page.locator(".ww-prompt").click()
            page.keyboard.type(keys)
            page.wait_for_timeout(5500)
            page.locator(".ww").screenshot(path=DOCS / f"{name}.png")

        notebook.run('lesson = ww.ScoringLesson("added", "dread", naive=True)\nlesson', "")
        notebook.execute("lesson.step = 8")
        page.wait_for_timeout(1500)
        page.locator(".ww-lesson").screenshot(path=DOCS / "lesson.png")


if __name__ == "__main__":
    main()
