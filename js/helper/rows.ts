import type { Mark, Tiles } from "../host/protocol";

/** The marks from worst to best. A mark's index is its digit in the text that Python reads. */
const MARKS: Mark[] = ["absent", "present", "correct"];

/** The rows as the player has edited them. Editing never waits for Python. */
export class Rows {
  all: Tiles[] = [];
  /** The row whose word is being typed again, if any. */
  retyping: number | null = null;
  /** Pasted colours, for words that are yet to be typed. */
  grid: Mark[][] = [];
  /** The colours of the row that Backspace reopened, until its last letter goes too. */
  reopened: Mark[] | undefined;
  private lastTyped: number | null = null;

  /** The index of the row that the number keys colour. */
  get current(): number {
    return this.retyping ?? this.lastTyped ?? this.all.length - 1;
  }

  /** The index of the row that typed letters go into. */
  get typingAt(): number {
    return this.retyping ?? this.all.length;
  }

  /** The rows as Python reads them: a line for each, such as "crane 00120". */
  get text(): string {
    const digits = (marks: Mark[]): string => marks.map((mark) => MARKS.indexOf(mark)).join("");
    return this.all.map(({ letters, marks }) => `${letters.join("")} ${digits(marks)}`).join("\n");
  }

  /** The best mark that each letter has had. */
  get keys(): Record<string, Mark> {
    const tiles = this.all.flatMap(({ letters, marks }) =>
      letters.map((letter, at): [string, Mark] => [letter, marks[at] ?? "absent"]),
    );
    return Object.fromEntries(tiles.sort((a, b) => MARKS.indexOf(a[1]) - MARKS.indexOf(b[1])));
  }

  /** Whether there is a row to type in. */
  isOpen(mostRows: number): boolean {
    const isWon = this.all.at(-1)?.marks.every((mark) => mark === "correct");
    return this.retyping != null || (this.all.length < mostRows && !isWon);
  }

  /** Replace the rows and pasted colours with Python's. If the rows differ, any edit is dropped. */
  adopt(rows: Tiles[], grid: Mark[][]): void {
    const before = this.text;
    this.all = structuredClone(rows);
    this.grid = structuredClone(grid);
    if (this.text === before) return;
    this.retyping = this.lastTyped = null;
    this.reopened = undefined;
  }

  /** Enter a word in the row being typed. It keeps any colours that the row had, or is all grey. */
  put(letters: string[]): void {
    const known = this.all[this.typingAt]?.marks ?? this.reopened ?? this.grid[this.typingAt];
    const marks = known ?? letters.map((): Mark => "absent");
    this.reopened = undefined;
    this.lastTyped = this.typingAt;
    this.all[this.typingAt] = { letters: [...letters], marks };
    this.retyping = null;
  }

  /** Give a tile its next colour. Returns the new mark, or undefined if there is no such tile. */
  cycle(row: number, place: number): Mark | undefined {
    const marks = this.all[row]?.marks;
    const mark = marks?.[place];
    if (!marks || !mark) return undefined;
    marks[place] = MARKS[(MARKS.indexOf(mark) + 1) % MARKS.length] as Mark;
    return marks[place];
  }

  /** Delete a row, and drop any edit that was under way. */
  remove(row: number): void {
    this.all.splice(row, 1);
    this.reopened = undefined;
    this.retyping = this.lastTyped = null;
  }
}
