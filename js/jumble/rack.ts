import type { EndedRound, JumbleSnapshot } from "../host/protocol";
import { animate } from "../ui/animate";
import { element, stepAlong } from "../ui/dom";
import { Tile, type TileState } from "../ui/tile";
import type { Translator } from "../ui/translator";

/** A round's tiles and their order, during the round or at its end. */
type Arrangement = JumbleSnapshot | EndedRound;
type Listener = { onSelect: () => void; onSwap: (first: number, second: number) => void };

/** The most tiles in a line of a wide and of a narrow widget, by the CSS property for each. */
const TILES_IN_A_LINE = { "--ww-wide": 16, "--ww-narrow": 11 };

/** How many tiles to put in a line, up to `most`, so that a word wraps into even lines. */
function evenLine(letters: number, most: number): number {
  return Math.ceil(letters / Math.ceil(letters / most));
}

/**
 * The Jumble's row of tiles. The buttons stay in their places, and the letters slide between them.
 */
export class Rack {
  readonly root = element("div", {
    class: "ww-rack",
    role: "group",
    "aria-label": this.t.phrase("Letters"),
  });
  private places: HTMLButtonElement[] = [];
  private tiles: Tile[] = [];
  private shown: Arrangement | undefined;
  /** The place that was picked first for a swap, if any. */
  private selected: number | null = null;
  private isLocked = false;

  constructor(
    private readonly t: Translator,
    private readonly listener: Listener,
  ) {
    this.root.addEventListener("click", (event) => this.press(this.placeOf(event)));
    this.root.addEventListener("keydown", (event) => this.onKey(event));
  }

  /**
   * Draw the tiles in this order, sliding any that have moved. Returns whether any did. With a
   * `verdict` the round is over, so the tiles take that colour and are locked.
   */
  show(next: Arrangement, verdict?: TileState): boolean {
    const before = this.shown?.round === next.round ? this.shown.order : undefined;
    if (!before) this.rebuild(next);
    if (next.fixed !== this.shown?.fixed) this.select(null); // a hint has moved the tiles
    this.shown = next;
    this.isLocked = verdict !== undefined;
    const corners = this.places.map((place) => [place.offsetLeft, place.offsetTop] as const);
    let hasSlid = false;
    this.places.forEach((place, at) => {
      const tile = next.order[at] ?? 0;
      const label = next.tiles[tile] ?? "";
      this.tiles[at]?.draw(label, verdict ?? (at < next.fixed ? "correct" : "unchecked"));
      const values = { letter: label, place: at + 1 };
      place.ariaLabel =
        at < next.fixed
          ? this.t.phrase("{letter}, fixed in place {place}", values)
          : this.t.phrase("{letter}, place {place}", values);
      place.ariaDisabled = `${!this.isFree(at)}`;
      const from = before?.indexOf(tile) ?? at;
      place.style.removeProperty("--ww-from");
      if (from === at) return;
      hasSlid = true;
      const [x = 0, y = 0] = corners[from] ?? [];
      place.style.setProperty("--ww-from", `${x - place.offsetLeft}px ${y - place.offsetTop}px`);
      if (verdict !== "correct") void animate(place, "slide"); // bounce() slides them too
    });
    if (this.selected !== null && !this.isFree(this.selected)) this.select(null);
    return hasSlid;
  }

  /** Focus the tile that Tab would land on. */
  focus(): void {
    this.places.find((place) => place.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** Make the tiles jump one after another, for a solved puzzle. */
  bounce(): void {
    this.places.forEach((place, at) => {
      place.style.setProperty("--ww-wave", `${250 + (400 * at) / this.places.length}ms`);
      place.style.removeProperty("animation-delay");
      place.classList.add("ww-cheering");
    });
  }

  /** Build the buttons for a new puzzle, in a group for each of its words. */
  private rebuild({ shape, tiles, direction }: Arrangement): void {
    this.root.style.direction = direction;
    const hadFocus = this.root.matches(":focus-within");
    this.places = tiles.map(() => element("button", { type: "button", class: "ww-tile" }));
    this.tiles = this.places.map((place) => new Tile(this.t, "", "empty", place));
    const rest = [...this.places];
    for (const [name, most] of Object.entries(TILES_IN_A_LINE))
      this.root.style.setProperty(name, `${evenLine(Math.max(...shape), most)}`);
    this.root.replaceChildren(...shape.map((size) => element("div", {}, ...rest.splice(0, size))));
    this.select(null);
    this.makeTabStop(0, hadFocus);
    for (const [at, place] of this.places.entries()) void animate(place, "pop", 25 * at);
  }

  /** Whether the tile in this place can be moved: the round is on, and no hint has fixed it. */
  private isFree(at: number): boolean {
    return !this.isLocked && at >= (this.shown?.fixed ?? 0);
  }

  /**
   * The index of the place that was clicked, or -1. A pointer means the place under it, even while
   * that place's tile is still sliding in.
   */
  private placeOf({ detail, target, clientX, clientY }: MouseEvent): number {
    // A click that was made with the keyboard has no pointer.
    if (detail === 0) return this.places.indexOf(target as HTMLButtonElement);
    const origin = this.root.offsetParent?.getBoundingClientRect() ?? new DOMRect();
    return this.places.findIndex((place) => {
      const x = clientX - origin.left - place.offsetLeft;
      const y = clientY - origin.top - place.offsetTop;
      return x >= 0 && x <= place.offsetWidth && y >= -5 && y <= place.offsetHeight;
    });
  }

  /**
   * Select the tile in this place, or swap it with the selected one. A second press deselects it.
   */
  private press(at: number): void {
    if (at < 0) return;
    this.makeTabStop(at, true); // Safari does not focus a clicked button
    if (!this.isFree(at)) return;
    const first = this.selected;
    this.select(first === null ? at : null);
    if (first === null) this.listener.onSelect();
    else if (first !== at) this.listener.onSwap(first, at);
  }

  /** Mark one place as selected or, given null, none. */
  private select(at: number | null): void {
    this.selected = at;
    for (const [index, place] of this.places.entries()) place.ariaPressed = `${index === at}`;
  }

  /** Move the focus along the tiles with the left and right arrows, Home and End. */
  private onKey(event: KeyboardEvent): void {
    const at = this.places.indexOf(event.target as HTMLButtonElement);
    const last = this.places.length - 1;
    const step = stepAlong(this.root, event.key);
    const target = step ? at + step : { Home: 0, End: last }[event.key];
    if (target === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.makeTabStop(Math.max(0, Math.min(target, last)), true);
  }

  /** Make this the one place that Tab lands on, and focus it if `takesFocus`. */
  private makeTabStop(at: number, takesFocus: boolean): void {
    for (const [index, place] of this.places.entries()) place.tabIndex = index === at ? 0 : -1;
    if (takesFocus) this.places[at]?.focus({ preventScroll: true });
  }
}
