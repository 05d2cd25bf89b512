import { labelsOf } from "../board/alphabet";
import { TileRow } from "../board/row";
import type { Sheet } from "../host/protocol";
import { animate } from "../ui/animate";
import { element, stepAlong } from "../ui/dom";
import { CLOSE, iconButton, PENCIL } from "../ui/icons";
import { ENGLISH } from "../ui/translator";
import type { Rows } from "./rows";

const ROWS_AT_FIRST = 6;

type Listener = Record<"onRetype" | "onRemove", (row: number) => void> & {
  onCycle: (row: number, place: number) => void;
};
/** A row of tiles, with its buttons to retype and to remove it. */
type Line = { root: HTMLElement; row: TileRow; tools: HTMLElement };

/**
 * Draws the helper's rows, whose tiles are buttons that change colour. They are one stop for Tab,
 * and arrow keys move among them.
 */
export class Grid {
  readonly root = element("div", { class: "ww-board", role: "group", "aria-label": "Rows" });
  private readonly lines: Line[] = [];
  /** The one tile that Tab lands on. */
  private stop = { row: 0, place: 0 };
  /** How many rows have a word. */
  private filled = 0;

  constructor(
    private sheet: Sheet,
    private readonly listener: Listener,
  ) {}

  /** Remove every row, ready for a sheet with another alphabet, word length or limit. */
  clear(sheet: Sheet): void {
    this.sheet = sheet;
    this.lines.length = 0;
    this.stop = { row: 0, place: 0 };
    this.root.replaceChildren();
    this.root.style.setProperty("--ww-length", `${sheet.length}`);
  }

  /**
   * Draw the entered rows, the letters being typed and any pasted colours that have no word yet.
   * `problemAt` is the index of a row to flag, because it makes no sense.
   */
  draw(rows: Rows, typed: string[], problemAt: number | undefined): void {
    const { most_rows, alphabet } = this.sheet;
    const isOpen = rows.isOpen(most_rows);
    this.filled = rows.all.length;
    const height = Math.max(
      this.filled,
      rows.grid.length,
      Math.min(most_rows, Math.max(ROWS_AT_FIRST, this.filled + 1)),
    );
    while (this.lines.length < height) this.addLine();
    if (this.stop.row >= this.filled) this.stop.row = Math.max(this.filled - 1, 0);
    for (const [at, { root, row, tools }] of this.lines.entries()) {
      const given = at === rows.typingAt ? undefined : rows.all[at];
      const letters = at === rows.typingAt ? typed : [];
      const ready = rows.grid[at];
      if (given) row.colour(labelsOf(alphabet, given.letters), given.marks);
      else if (ready) row.colour(letters, ready);
      else row.type(letters);
      root.hidden = at >= height;
      root.toggleAttribute("data-problem", at === problemAt);
      tools.hidden = at >= this.filled;
      for (const [place, { root: tile }] of row.tiles.entries()) {
        tile.role = given ? "button" : "img";
        tile.toggleAttribute(
          "data-cursor",
          isOpen && at === rows.typingAt && place === typed.length,
        );
        if (at >= this.filled) tile.removeAttribute("tabindex");
        else tile.tabIndex = at === this.stop.row && place === this.stop.place ? 0 : -1;
      }
    }
  }

  shake(row: number): void {
    this.lines[row]?.row.shake();
  }

  /** Pop a tile, to show that its colour has changed. */
  turn(row: number, place: number): void {
    const tile = this.lines[row]?.row.tiles[place];
    if (tile) void animate(tile.root, "pop");
  }

  /** Add an empty row at the bottom, with its buttons and its listeners. */
  private addLine(): void {
    const at = this.lines.length;
    const row = new TileRow(ENGLISH, `Row ${at + 1}`, this.sheet.length);
    row.root.dir = this.sheet.alphabet.direction;
    for (const [place, { root }] of row.tiles.entries()) {
      root.addEventListener("click", () => this.listener.onCycle(at, place));
      root.addEventListener("keydown", (event) => this.onKey(event, at, place));
    }
    const tools = element(
      "div",
      { class: "ww-tools" },
      iconButton(PENCIL, `Change row ${at + 1}`, () => this.listener.onRetype(at)),
      iconButton(CLOSE, `Remove row ${at + 1}`, () => this.listener.onRemove(at)),
    );
    const root = element("div", { class: "ww-entered" }, row.root, tools);
    this.lines.push({ root, row, tools });
    this.root.append(root);
  }

  /** Handle a key on a tile: Space or Enter changes its colour, and an arrow moves the focus. */
  private onKey(event: KeyboardEvent, row: number, place: number): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    const across = stepAlong(event.target as Element, event.key) ?? 0;
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    if (event.key === " " || event.key === "Enter") this.listener.onCycle(row, place);
    else if (across || down) this.focus(row + down, place + across);
    else return;
    event.preventDefault();
  }

  /** Focus a tile and make it the stop for Tab, if there is one there and its row has a word. */
  private focus(row: number, place: number): void {
    const tile = row < this.filled ? this.lines[row]?.row.tiles[place]?.root : undefined;
    if (!tile) return;
    this.lines[this.stop.row]?.row.tiles[this.stop.place]?.root.setAttribute("tabindex", "-1");
    this.stop = { row, place };
    tile.tabIndex = 0;
    tile.focus();
  }
}
