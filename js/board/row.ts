import type { Mark } from "../host/protocol";
import { animate } from "../ui/animate";
import { element } from "../ui/dom";
import { Tile } from "../ui/tile";
import type { Translator } from "../ui/translator";
import { BLANK } from "./typing";

const FLIP_WAVE_MS = 1000;
const TURN_BACK_WAVE_MS = 250;
const BOUNCE_WAVE_MS = 450;

/** One word's row of tiles. An animation that runs along them takes as long for any length. */
export class TileRow {
  readonly root: HTMLElement;
  readonly tiles: Tile[];
  private readonly note = element("div", { class: "ww-words-left" });

  constructor(
    private readonly t: Translator,
    name: string,
    length: number,
  ) {
    this.tiles = Array.from({ length }, () => new Tile(t));
    const attributes = { class: "ww-row", role: "group", "aria-label": name };
    this.root = element("div", attributes, ...this.tiles.map((tile) => tile.root));
  }

  /** Show letters that are not scored yet. Each new one pops. */
  type(labels: string[]): void {
    for (const [index, tile] of this.tiles.entries()) {
      const isBlank = labels[index] === BLANK;
      const label = isBlank ? "" : (labels[index] ?? "");
      tile.root.toggleAttribute("data-blank", isBlank);
      const state = label ? "unchecked" : "empty";
      if (tile.label === label && tile.state === state) continue;
      tile.draw(label, state);
      if (label) void animate(tile.root, "pop");
    }
  }

  /** Show scored letters at once, with no animation. */
  colour(labels: string[], marks: Mark[]): void {
    for (const [index, tile] of this.tiles.entries()) {
      tile.draw(labels[index] ?? "", marks[index] ?? "empty");
    }
  }

  /** Show beside the row how many words still fit, or remove that note if `count` is undefined. */
  showWordsLeft(count: number | undefined): void {
    this.note.remove();
    if (count === undefined) return;
    const figure = element("b", {}, this.t.number(count));
    // Translators: the words that still fit. There is room for about six letters beside the number.
    const note = this.t.richPlural("{count} left", "{count} left", count, { count: figure });
    this.note.replaceChildren(...note);
    this.root.append(this.note);
  }

  /** Turn the tiles over one after another to show their colours. Resolves when all have turned. */
  flip(labels: string[], marks: Mark[]): Promise<unknown> {
    const step = FLIP_WAVE_MS / this.tiles.length;
    return Promise.all(
      this.tiles.map((tile, at) => tile.flip(labels[at] ?? "", marks[at] ?? "empty", at * step)),
    );
  }

  /** Flip the row in reverse: the last tile goes first, and they come up empty. */
  turnBack(): Promise<unknown> {
    const step = TURN_BACK_WAVE_MS / this.tiles.length;
    const lastFirst = [...this.tiles].reverse();
    return Promise.all(lastFirst.map((tile, at) => tile.flip("", "empty", at * step)));
  }

  /** Make the tiles jump one after another, for a win. */
  bounce(): void {
    const step = BOUNCE_WAVE_MS / this.tiles.length;
    for (const [at, tile] of this.tiles.entries()) void animate(tile.root, "bounce", at * step);
  }

  /** Shake the row, for a word that is refused. */
  shake(): void {
    void animate(this.root, "shake");
  }
}
