import type { LessonSnapshot, LessonStep, Mark } from "../host/protocol";
import { animate } from "../ui/animate";
import { element, svgElement } from "../ui/dom";
import { createTile, Tile, type TileState } from "../ui/tile";
import { ENGLISH } from "../ui/translator";

/** The gap between tiles, as a share of a tile's width. */
const GAP = 0.12;

/** Build a row of tiles with its name beside it. */
export function labelledRow(name: string, ...content: Node[]): HTMLElement {
  const attributes = { class: "ww-line", "data-line": name, role: "group", "aria-label": name };
  const label = element("span", { "aria-hidden": "true" }, name);
  return element("div", attributes, label, element("div", { class: "ww-row" }, ...content));
}

/** Build the container for a lesson's rows of tiles, with the tiles' numbers on top. */
export function createStage({ guess, direction }: LessonSnapshot): HTMLElement {
  const numbers = labelledRow(
    "Position",
    ...guess.map((_, at) => element("span", {}, `${at + 1}`)),
  );
  const stage = element("div", { class: "ww-stage", dir: direction }, numbers);
  stage.style.cssText = `--ww-length: ${guess.length}; --ww-gap-share: ${GAP}`;
  return stage;
}

/** Build the guess's tiles with these marks, and flag those that differ from the right marks. */
export function comparedTiles(lesson: LessonSnapshot, marks: Mark[]): HTMLElement[] {
  return marks.map((mark, place) => {
    const tile = createTile(ENGLISH, lesson.guess[place], mark);
    flagIfWrong(tile, mark, lesson.marks[place]);
    return tile;
  });
}

/** Give a tile its colour, with a flip if that is new. */
export function recolour(tile: Tile, state: TileState): void {
  if (tile.state !== state) void animate(tile.root, "flip-out");
  tile.draw(tile.label, state);
}

/** Flag a tile if its mark is not the right one, and tell screen readers what it should be. */
export function flagIfWrong(tile: HTMLElement, mark: Mark, right: Mark | undefined): void {
  if (mark === right) return;
  tile.dataset.differs = "";
  tile.ariaLabel += `, should be ${right}`;
}

/**
 * Shows the answer, the pool of its unused letters and the guess, with a line from each used letter
 * to the tile that it coloured.
 */
export class Stage {
  readonly root: HTMLElement;
  private readonly answer: HTMLElement[];
  private readonly pool: HTMLElement[];
  private readonly guess: Tile[];
  private readonly links: SVGElement;
  private readonly guessRow: HTMLElement;
  private readonly naiveRow: HTMLElement;

  constructor(private readonly lesson: LessonSnapshot) {
    const { length } = lesson.guess;
    const tiles = (word: string[]): HTMLElement[] =>
      word.map((x) => createTile(ENGLISH, x, "unchecked"));
    this.answer = tiles(lesson.answer);
    this.pool = tiles(lesson.answer);
    this.guess = lesson.guess.map((label) => new Tile(ENGLISH, label, "unchecked"));
    this.links = svgElement("svg", {
      class: "ww-links",
      viewBox: `0 0 ${length * (1 + GAP) - GAP} 1`,
      "aria-hidden": "true",
    });
    this.guessRow = labelledRow("Guess", ...this.guess.map((tile) => tile.root));
    this.naiveRow = labelledRow("Naive", ...comparedTiles(lesson, lesson.naive));
    this.root = createStage(lesson);
    this.root.append(
      labelledRow("Answer", ...this.answer),
      labelledRow("Pool", ...this.pool),
      this.links,
      this.guessRow,
      this.naiveRow,
    );
  }

  /** Draw the state after the steps `taken`. `shows` says which of the optional rows to show. */
  draw(taken: LessonStep[], shows: { guess: boolean; naive: boolean }): void {
    const current = taken.at(-1);
    this.guessRow.hidden = !shows.guess;
    this.naiveRow.hidden = !shows.naive;
    this.guess.forEach((tile, place) => {
      const mark = taken.findLast((step) => step.position === place)?.mark ?? "unchecked";
      recolour(tile, mark);
      tile.root.toggleAttribute("data-current", current?.position === place);
      const isCompared = current?.pass_number === 1 && current.position === place;
      this.answer[place]?.toggleAttribute("data-current", isCompared);
    });
    this.pool.forEach((tile, place) => {
      const taker = taken.find((step) => step.source === place);
      tile.dataset.takenAs = taker?.mark ?? "";
      const fate = taker ? `taken by tile ${taker.position + 1}` : "in the pool";
      tile.ariaLabel = `${this.lesson.answer[place]}, ${fate}`;
    });
    this.links.replaceChildren(...taken.flatMap((step) => link(step, step === current)));
  }
}

/** Build the curve from the pool's letter that a step used to its tile, or none if it used none. */
function link({ source, position, mark }: LessonStep, isNew: boolean): SVGElement[] {
  if (source == null) return [];
  const [from, to] = [source, position].map((place) => place * (1 + GAP) + 0.5);
  const path = svgElement("path", {
    d: `M${from} 0C${from} .6 ${to} .4 ${to} 1`,
    "data-mark": `${mark}`,
    "data-link": `${source}-${position}`,
  });
  path.toggleAttribute("data-current", isNew);
  return [path];
}
