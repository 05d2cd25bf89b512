import type { Keyboard } from "../board/keyboard";
import type { Mark } from "../host/protocol";
import { element } from "../ui/dom";
import { stateName } from "../ui/tile";
import type { Translator } from "../ui/translator";

const BEST_FIRST: Mark[] = ["correct", "present", "absent"];

/**
 * Colours the keyboard for several boards. Under each key's letter is a pip for each board, in the
 * boards' order, and the key itself takes the best of their colours.
 */
export class KeyMarks {
  /** Each board's mark for each letter, or null for a board that is solved. */
  private readonly marks: (Record<string, Mark> | null)[];

  constructor(
    private readonly t: Translator,
    private readonly keyboard: Keyboard,
    boards: number,
  ) {
    this.marks = Array.from({ length: boards }, () => ({}));
    this.draw();
  }

  /** Replace one board's marks, and redraw the keys. */
  set(marks: Record<string, Mark>, board: number): void {
    this.marks[board] = marks;
    this.draw();
  }

  /** Take a solved board's colours off the keys. */
  drop(board: number): void {
    this.marks[board] = null;
    this.draw();
  }

  /** What a screen reader says of a key's mark on one board. */
  private inWords(mark: Mark, board: number): string {
    const state = stateName(this.t, mark);
    // Translators: spoken of a key, as in "board 2 correct".
    return this.t.phrase("board {board} {state}", { board: board + 1, state });
  }

  /** Redraw every letter's key: its pips, its colour and its spoken name. */
  private draw(): void {
    for (const [{ letter, label }, key] of this.keyboard.letters) {
      const marks = this.marks.map((board) => board?.[letter]);
      const best = BEST_FIRST.find((mark) => marks.includes(mark));
      const pips = marks.map((mark) => element("i", mark ? { "data-mark": mark } : {}));
      key.replaceChildren(label, element("span", { class: "ww-pips" }, ...pips));
      const spoken = marks.flatMap((mark, board) => (mark ? this.inWords(mark, board) : []));
      key.ariaLabel = best ? `${label}, ${spoken.join(", ")}` : null;
      if (best) key.dataset.state = best;
      else delete key.dataset.state;
    }
  }
}
