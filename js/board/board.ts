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
  private cursor: Tile | undefined;
  private scoredRows = 0;
  private scrolling = 0;
  private typing: Parameters<Board["showTyping"]> = [0, [[], []]];

  constructor(private readonly t: Translator) {
    const { root } = this;
    root.addEventListener("scroll", () =>
      root.toggleAttribute("data-scrolled", root.scrollTop > 0),
    );
  }

  /** New elements, so that animations still running on the old ones cannot touch them. */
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

  shrinkTo(height: number): void {
    for (const row of this.rows.splice(height)) row.root.remove();
    if (height <= MOST_ROWS_IN_VIEW) delete this.root.dataset.scrolls;
  }

  /** Typing leaves so many rows alone. A row that is given back shows what was typed for it. */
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
