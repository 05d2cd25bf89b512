import type { Mark, ScoredRow, Snapshot } from "../host/protocol";
import { labelsOf } from "./alphabet";
import type { Board } from "./board";
import type { TileRow } from "./row";

/** Rows further behind than this are coloured at once rather than flipped. */
const LONGEST_BACKLOG = 6;

export type RevealListener = {
  onRow: (row: ScoredRow, index: number) => void;
  onKeys: (marks: Record<string, Mark>) => void;
  onEnd: () => void;
};

/** Brings one round's board up to date with Python, a flip at a time. */
export class Reveal {
  /** Resolves once the rows that are turning have all been shown. */
  settled = Promise.resolve();
  private revealed = 0;
  private isFlipping = false;
  private isStopped = false;

  constructor(
    private snapshot: Snapshot,
    private readonly board: Board,
    private readonly listener: RevealListener,
  ) {
    board.clear(snapshot.length, snapshot.alphabet.direction);
    board.growTo(snapshot.height);
  }

  /** Draw what has been played with no animation, so that a reload replays nothing. */
  skip(): void {
    this.colourUpTo(this.snapshot.rows.length);
    this.finish();
  }

  update(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.board.growTo(snapshot.height);
    const last = snapshot.rows.at(-1);
    if (snapshot.is_rushed && last) {
      this.colourUpTo(snapshot.rows.length);
      this.listener.onRow(last, snapshot.rows.length - 1);
    }
    if (!this.isFlipping) this.settled = this.flipAll();
  }

  stop(): void {
    this.isStopped = true;
  }

  private async flipAll(): Promise<void> {
    this.isFlipping = true;
    while (!this.isStopped) {
      this.colourUpTo(this.snapshot.rows.length - LONGEST_BACKLOG);
      const row = this.snapshot.rows[this.revealed];
      if (!row) break;
      await this.flip(row, this.revealed++);
    }
    this.isFlipping = false;
    if (!this.isStopped) this.finish();
  }

  private async flip(row: ScoredRow, index: number): Promise<void> {
    const labels = labelsOf(this.snapshot.alphabet, row.letters);
    const tiles = this.board.rows[index] as TileRow;
    tiles.type(labels); // a scripted row stays unseen until its turn
    await tiles.flip(labels, row.marks);
    if (this.isStopped) return;
    this.showWordsLeft();
    this.board.reasons.attach(index, tiles, row.reasons);
    if (index !== this.revealed - 1) return; // later rows were rushed past this one
    this.listener.onKeys(row.keys);
    this.listener.onRow(row, index);
    const { status, rows } = this.snapshot;
    if (status === "won" && index === rows.length - 1) tiles.bounce();
  }

  private colourUpTo(count: number): void {
    const rows = this.snapshot.rows.slice(this.revealed, Math.max(count, 0));
    for (const row of rows) {
      const tiles = this.board.rows[this.revealed] as TileRow;
      tiles.colour(labelsOf(this.snapshot.alphabet, row.letters), row.marks);
      this.board.reasons.attach(this.revealed++, tiles, row.reasons);
    }
    if (rows.length === 0) return;
    const shown = this.snapshot.rows.slice(0, this.revealed);
    this.listener.onKeys(Object.fromEntries(shown.flatMap((row) => Object.entries(row.keys))));
  }

  private showWordsLeft(): void {
    const { words_left, status, rows } = this.snapshot;
    const unsolvedRows = rows.length - Number(status === "won");
    const counts = words_left.slice(0, Math.min(this.revealed, unsolvedRows));
    for (const [index, row] of this.board.rows.entries()) row.showWordsLeft(counts[index]);
  }

  private finish(): void {
    this.showWordsLeft();
    if (this.snapshot.status !== "playing") this.listener.onEnd();
  }
}
