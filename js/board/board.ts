import { type Direction, element } from "../ui/dom";
import type { Tile } from "../ui/tile";
import type { Translator } from "../ui/translator";
import { Reasons } from "./reasons";
import { TileRow } from "./row";
import { BLANK } from "./typing";

const MOST_ROWS_IN_VIEW = 10;

/** A grid of tiles. It knows nothing of keys, so a widget may have several. */
export class Board {
  readonly root = element("div", {
    class: "ww-board",
    role: "group",
    "aria-label": this.t.phrase("Board"),
  });
  readonly reasons = new Reasons(this.root);
  rows: TileRow[] = [];
  private length = 0;
  /** The tile that the next key fills. */
  private cursor: Tile | undefined;
  /** How many rows, from the top, hold played guesses. */
  private scoredRows = 0;
  /** The id of the animation frame that `scrollToEnd` last asked for. */
  private scrolling = 0;
  /** What `showTyping` was last given, so that it can be drawn again. */
  private typing: Parameters<Board["showTyping"]> = [0, [[], []]];

  constructor(private readonly t: Translator) {
    const { root } = this;
    root.addEventListener("scroll", () =>
      root.toggleAttribute("data-scrolled", root.scrollTop > 0),
    );
  }

  /**
   * Remove every row, ready for words of this length. Later rows are new elements, so animations
   * still running on the old ones cannot touch them.
   */
  clear(length: number, direction: Direction): void {
    this.length = length;
    this.rows = [];
    this.scoredRows = 0;
    this.root.style.direction = direction;
    this.root.style.setProperty("--ww-length", `${length}`);
    this.root.replaceChildren();
    delete this.root.dataset.scrolls;
    this.reasons.detachFrom(0);
  }

  /** Add empty rows until there are `height`. A tall board scrolls. */
  growTo(height: number): void {
    if (height <= this.rows.length) return;
    while (this.rows.length < height) {
      const name = this.t.phrase("Row {row}", { row: this.rows.length + 1 });
      const row = new TileRow(this.t, name, this.length);
      this.rows.push(row);
      this.root.append(row.root);
    }
    if (height <= MOST_ROWS_IN_VIEW) return;
    this.root.dataset.scrolls = "";
    this.scrollToEnd();
  }

  /** Bring the newest row into sight, once the rows have been laid out. */
  scrollToEnd(): void {
    cancelAnimationFrame(this.scrolling);
    this.scrolling = requestAnimationFrame(() => this.root.scrollTo(0, this.root.scrollHeight));
  }

  /** Remove any rows beyond the first `height`. */
  shrinkTo(height: number): void {
    for (const row of this.rows.splice(height)) row.root.remove();
    if (height <= MOST_ROWS_IN_VIEW) delete this.root.dataset.scrolls;
  }

  /**
   * Set how many rows hold played guesses, so that typing does not draw over them. A row that is
   * freed by an undo shows what was typed for it.
   */
  reserve(rows: number): void {
    const isGivenBack = rows < this.scoredRows;
    const changed = this.rows.slice(
      Math.min(rows, this.scoredRows),
      Math.max(rows, this.scoredRows),
    );
    for (const row of changed) row.root.toggleAttribute("data-played", !isGivenBack);
    this.scoredRows = rows;
    this.scrollToEnd();
    if (isGivenBack) this.showTyping(...this.typing);
  }

  /** Show what is typed for this row and the next, and mark the tile that the next key fills. */
  showTyping(row: number, [current, next]: [string[], string[]]): void {
    const last = Math.max(row, this.typing[0]) + 1; // after an undo, the old rows are wiped
    this.typing = [row, [current, next]];
    for (let at = Math.max(row, this.scoredRows); at <= last; at++)
      this.rows[at]?.type([current, next][at - row] ?? []);
    this.cursor?.root.removeAttribute("data-cursor");
    const isFull = current.length === this.length;
    this.cursor = this.rows[row]?.tiles[isFull ? current.indexOf(BLANK) : current.length];
    this.cursor?.root.setAttribute("data-cursor", "");
  }
}
