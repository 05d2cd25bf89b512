import type { Mark, ScoredRow, Snapshot } from "../host/protocol";
import { labelsOf } from "./alphabet";
import type { Board } from "./board";
import type { TileRow } from "./row";

/** Rows further behind than this are coloured at once rather than flipped. */
const LONGEST_BACKLOG = 6;

export type RevealListener = {
  onRow: (row: ScoredRow, index: number) => void;
  /** With the colours of all the keys that have one. */
  onKeys: (marks: Record<string, Mark>) => void;
  onTakeBack: () => void;
  onEnd: () => void;
};

function isSameRow(row: ScoredRow, other: ScoredRow | undefined): boolean {
  return row.word === other?.word && `${row.marks}` === `${other.marks}`;
}

/** Brings one round's board up to date with Python, a flip at a time. */
export class Reveal {
  /** Resolves once the rows that are turning have all been shown. */
  settled = Promise.resolve();
  /** The rows on the board, with the one that is turning. */
  private readonly shown: ScoredRow[] = [];
  private isFlipping = false;
  private isTurningBack = false;
  private isStopped = false;

  constructor(
    private snapshot: Snapshot,
    private readonly board: Board,
    private readonly listener: RevealListener,
  ) {
    board.clear(snapshot.length, snapshot.alphabet.direction);
    board.growTo(snapshot.height);
  }

  get hasEnded(): boolean {
    return !this.isFlipping && this.snapshot.status !== "playing";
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
    if (snapshot.is_rushed && last && !this.isTurningBack && this.firstTakenBack() < 0) {
      this.colourUpTo(snapshot.rows.length);
      this.listener.onRow(last, snapshot.rows.length - 1);
    }
    if (!this.isFlipping) this.settled = this.flipAll();
  }

  stop(): void {
    this.isStopped = true;
  }

  /** The first row on the board that the game no longer has, or -1. */
  private firstTakenBack(): number {
    return this.shown.findIndex((row, at) => !isSameRow(row, this.snapshot.rows[at]));
  }

  private async flipAll(): Promise<void> {
    this.isFlipping = true;
    while (!this.isStopped) {
      const { rows, is_rushed } = this.snapshot;
      const takenBack = this.firstTakenBack();
      if (takenBack >= 0) {
        this.isTurningBack = true;
        await this.turnBackFrom(takenBack);
        this.isTurningBack = false;
        continue;
      }
      this.colourUpTo(rows.length - (is_rushed ? 0 : LONGEST_BACKLOG));
      const row = rows[this.shown.length];
      if (!row) break;
      await this.flip(row);
    }
    this.isFlipping = false;
    if (!this.isStopped) this.finish();
  }

  private async turnBackFrom(first: number): Promise<void> {
    const rows = this.board.rows.slice(first, this.shown.length);
    this.listener.onTakeBack();
    this.board.reasons.detachFrom(first);
    for (const row of rows) row.showWordsLeft(undefined);
    if (this.snapshot.is_rushed) for (const row of rows) row.type([]);
    else await Promise.all(rows.map((row) => row.turnBack()));
    if (this.isStopped) return;
    this.shown.length = first;
    this.board.reserve(first);
    this.colourKeys();
  }

  private async flip(row: ScoredRow): Promise<void> {
    const index = this.shown.length;
    const labels = labelsOf(this.snapshot.alphabet, row.letters);
    const tiles = this.take(row);
    tiles.type(labels); // a scripted row stays unseen until its turn
    await tiles.flip(labels, row.marks);
    if (this.isStopped) return;
    this.showWordsLeft();
    this.board.reasons.attach(index, tiles, row.reasons);
    if (index !== this.shown.length - 1) return; // later rows were rushed past this one
    this.colourKeys();
    this.listener.onRow(row, index);
    const { status, rows } = this.snapshot;
    if (status === "won" && index === rows.length - 1 && this.firstTakenBack() < 0) tiles.bounce();
  }

  private colourUpTo(count: number): void {
    const rows = this.snapshot.rows.slice(this.shown.length, Math.max(count, 0));
    for (const row of rows) {
      const tiles = this.take(row);
      tiles.colour(labelsOf(this.snapshot.alphabet, row.letters), row.marks);
      this.board.reasons.attach(this.shown.length - 1, tiles, row.reasons);
    }
    if (rows.length > 0) this.colourKeys();
  }

  /** Count a row as shown. Returns its tiles. */
  private take(row: ScoredRow): TileRow {
    this.shown.push(row);
    this.board.reserve(this.shown.length);
    return this.board.rows[this.shown.length - 1] as TileRow;
  }

  private colourKeys(): void {
    this.listener.onKeys(Object.fromEntries(this.shown.flatMap((row) => Object.entries(row.keys))));
  }

  private showWordsLeft(): void {
    const { words_left, status, rows } = this.snapshot;
    const unsolvedRows = rows.length - Number(status === "won");
    const counts = words_left.slice(0, Math.min(this.shown.length, unsolvedRows));
    for (const [index, row] of this.board.rows.entries()) row.showWordsLeft(counts[index]);
  }

  private finish(): void {
    this.board.shrinkTo(this.snapshot.height);
    this.showWordsLeft();
    if (this.snapshot.status !== "playing") this.listener.onEnd();
  }
}
