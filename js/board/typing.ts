import { BACKSPACE, ENTER } from "./input";

/** A tile that is left empty for now, as in __ICE. */
export const BLANK = " ";

/**
 * The half-typed row. It never waits for Python: keys pressed while a word is being checked are
 * queued, and land once the verdict is in.
 */
export class Typing {
  /** The row's keys in typing order, so that Backspace takes back the last, wherever it went. */
  private typed: string[] = [];
  /** The keys pressed since a word was submitted, or null if no word is being checked. */
  private queue: string[] | null = null;
  private length = 0;

  constructor(private readonly submit: (word: string) => void) {}

  /** The word that Python is checking, if any. */
  get submitted(): string | null {
    return this.queue && this.word;
  }

  /** The current row and, while it is being checked, what has been typed for the next. */
  get rows(): [current: string[], next: string[]] {
    return [this.tilesOf(this.typed), this.tilesOf(this.typedAhead)];
  }

  /** The letter that was typed last, or "" if the row being typed is empty. */
  get lastLetter(): string {
    return (this.queue ? this.typedAhead : this.typed).at(-1) ?? "";
  }

  /** Whether what was typed since Enter is another word, since it would not fit into this row. */
  get hasMovedOn(): boolean {
    const mended = [...this.typed];
    for (const key of this.queue ?? []) {
      if (key !== ENTER && !this.edit(mended, key)) return true;
      if (key === ENTER && `${mended}` !== `${this.typed}`) break;
    }
    return false;
  }

  /** Forget all that was typed or queued, ready for words of this length. */
  clear(length: number): void {
    this.length = length;
    this.typed = [];
    this.queue = null;
  }

  /**
   * Type a key, or submit the word if it is ENTER. While a word is being checked, queue the key.
   */
  press(key: string): void {
    if (this.queue) {
      const isImpatience = key === ENTER && this.queue.at(-1) === ENTER;
      if (!isImpatience) this.queue.push(key);
    } else if (key === ENTER) {
      this.queue = [];
      this.submit(this.word);
    } else {
      this.edit(this.typed, key);
    }
  }

  /** Put a whole word in the row, unless one is being checked. */
  fill(letters: string[]): void {
    if (!this.queue) this.typed = [...letters];
  }

  /** Empty the row now that Python has taken its word, and type the keys that were queued. */
  accepted(): void {
    this.typed = [];
    this.replayQueue();
  }

  /**
   * Type the queued keys now that Python has refused the word. The word stays to be mended, unless
   * those keys spell another.
   */
  refused(): void {
    if (this.hasMovedOn) this.typed = [];
    this.replayQueue();
  }

  /** The row's letters without its blanks, so that Python refuses a row with any as too short. */
  private get word(): string {
    const letters = this.tilesOf(this.typed).filter((tile) => tile !== BLANK);
    return letters.join("");
  }

  /** The letters that the queued keys will put in the next row, if this word is accepted. */
  private get typedAhead(): string[] {
    const typed: string[] = [];
    for (const key of this.queue ?? []) {
      if (key !== ENTER) this.edit(typed, key);
      else if (typed.length >= this.length) break;
    }
    return typed;
  }

  /** Press the queued keys, except an Enter that would submit nothing or the same word again. */
  private replayQueue(): void {
    const keys = this.queue ?? [];
    this.queue = null;
    const settled = this.word;
    for (const key of keys) {
      const isImpatience = key === ENTER && ["", settled].includes(this.word);
      if (!isImpatience) this.press(key);
    }
  }

  /** Apply a letter, a blank or BACKSPACE to `typed`, in place. Returns whether it had room. */
  private edit(typed: string[], key: string): boolean {
    const fillsBlank = key !== BLANK && this.tilesOf(typed).includes(BLANK);
    if (key === BACKSPACE) typed.pop();
    else if (typed.length < this.length || fillsBlank) typed.push(key);
    else return false;
    return true;
  }

  /** Lay typed keys out as tiles. Letters typed once the row was full fill its blanks in order. */
  private tilesOf(typed: string[]): string[] {
    const later = typed.slice(this.length);
    return typed.slice(0, this.length).map((tile) => (tile === BLANK && later.shift()) || tile);
  }
}
