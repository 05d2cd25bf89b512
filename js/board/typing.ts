import { BACKSPACE, ENTER } from "./input";

/**
 * The half-typed row. It never waits for Python: keys pressed while a word is being checked are
 * queued, and land where they would have if the verdict had been instant.
 */
export class Typing {
  private letters: string[] = [];
  private queue: string[] | null = null;
  private length = 0;

  constructor(private readonly submit: (word: string) => void) {}

  /** The word that Python is checking, if any. */
  get submitted(): string | null {
    return this.queue && this.letters.join("");
  }

  /** The current row and, while it is being checked, what has been typed for the next. */
  get rows(): [current: string[], next: string[]] {
    const next: string[] = [];
    for (const key of this.queue ?? []) {
      if (key !== ENTER) this.edit(next, key);
      else if (next.length === this.length) break;
    }
    return [this.letters, next];
  }

  get lastLetter(): string {
    return this.rows[this.queue ? 1 : 0].at(-1) ?? "";
  }

  clear(length: number): void {
    this.length = length;
    this.letters = [];
    this.queue = null;
  }

  press(key: string): void {
    if (this.queue) {
      const isImpatience = key === ENTER && this.queue.at(-1) === ENTER;
      if (!isImpatience) this.queue.push(key);
    } else if (key === ENTER) {
      this.queue = [];
      this.submit(this.letters.join(""));
    } else {
      this.edit(this.letters, key);
    }
  }

  /** Put a whole word in the row, unless one is being checked. */
  fill(letters: string[]): void {
    if (!this.queue) this.letters = [...letters];
  }

  accepted(): void {
    this.letters = [];
    this.replayQueue();
  }

  refused(): void {
    this.replayQueue();
  }

  private replayQueue(): void {
    const keys = this.queue ?? [];
    this.queue = null;
    const settled = this.letters.join("");
    for (const key of keys) {
      const isImpatience = key === ENTER && ["", settled].includes(this.letters.join(""));
      if (!isImpatience) this.press(key);
    }
  }

  private edit(letters: string[], key: string): void {
    if (key === BACKSPACE) letters.pop();
    else if (letters.length < this.length) letters.push(key);
  }
}
