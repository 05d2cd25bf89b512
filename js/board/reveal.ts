import type { Mark, ScoredRow, Snapshot } from "../host/protocol";
import { labelsOf } from "./alphabet";
import type { Board } from "./board";
import type { TileRow } from "./row";

/** The most rows that may wait to be flipped. Any before those are coloured at once. */
const LONGEST_BACKLOG = 6;

/** What a `Reveal` tells the view as the board changes. */
export type RevealListener = {
  /** Called when a row has been revealed. Rows that are coloured at once may be left out. */
  onRow: (row: ScoredRow, index: number) => void;
  /** Called with the colour of every key that has one, after the rows shown so far. */
  onKeys: (marks: Record<string, Mark>) => void;
  /** Called just before rows that were undone are cleared. */
  onTakeBack: () => void;
  /** Called when the board has caught up with a game that is over. It may be called again. */
  onEnd: () => void;
};

/** Whether two rows have the same word and the same colours. */
function isSameRow(row: ScoredRow, other: ScoredRow | undefined): boolean {
  return row.word === other?.word && `${row.marks}` === `${other.marks}`;
}

/**
 * Animates one board until it matches Python's latest snapshot, one row at a time.
 *
 * A snapshot can arrive at any moment, even in the middle of a flip. So `snapshot` holds the rows
 * that the game has, `shown` holds those that the board has, and one loop, `flipAll`, closes the
 * gap. Each time round, it looks at the latest snapshot and takes the first step that applies:
 *
 * - If the board has rows that the game no longer has, as after an undo, it turns them back.
 * - If the game has rows that the board lacks, it flips the next one.
 * - Otherwise the two agree, and the loop ends.
 *
 * Rows are coloured at once, with no flip, when too many are waiting, or when the snapshot
 * `is_rushed`, as it is while a script races through moves.
 *
 * A Reveal lasts for one round. The view then stops it and makes another.
 */
export class Reveal {
  /** Resolves once the rows that are turning have all been shown. */
  settled = Promise.resolve();
  /** The scored rows that are on the board, including one that is still turning. */
  private readonly shown: ScoredRow[] = [];
  /** Whether `flipAll` is running. Only one such loop may run at a time. */
  private isFlipping = false;
  /** Whether undone rows are being cleared. No row may be coloured until they are. */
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

  /** Whether the game is over and its last row has finished turning. */
  get hasEnded(): boolean {
    return !this.isFlipping && this.snapshot.status !== "playing";
  }

  /** Draw what has been played with no animation, so that a reload replays nothing. */
  skip(): void {
    this.colourUpTo(this.snapshot.rows.length);
    this.finish();
  }

  /** Take a new snapshot, and start catching up with it unless the loop is running already. */
  update(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    this.board.growTo(snapshot.height);
    const last = snapshot.rows.at(-1);
    // Rushed rows do not wait for a flip that is under way, but do wait for undone rows to go.
    if (snapshot.is_rushed && last && !this.isTurningBack && this.firstTakenBack() < 0) {
      this.colourUpTo(snapshot.rows.length);
      this.listener.onRow(last, snapshot.rows.length - 1);
    }
    if (!this.isFlipping) this.settled = this.flipAll();
  }

  /** Stop for good. A row that is turning finishes its animation, but nothing follows it. */
  stop(): void {
    this.isStopped = true;
  }

  /** The index of the first row on the board that the game no longer has, or -1. */
  private firstTakenBack(): number {
    return this.shown.findIndex((row, at) => !isSameRow(row, this.snapshot.rows[at]));
  }

  /** Turn back undone rows and flip new ones, until the board matches the latest snapshot. */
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

  /** Clear the scored rows from index `first` on, and take their colours off the keys. */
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

  /** Flip the next row, then update the keys and tell the listener. A winning row bounces. */
  private async flip(row: ScoredRow): Promise<void> {
    const index = this.shown.length;
    const labels = labelsOf(this.snapshot.alphabet, row.letters);
    const tiles = this.take(row);
    tiles.type(labels); // a scripted guess was never typed, so its letters appear only now
    await tiles.flip(labels, row.marks);
    if (this.isStopped) return;
    this.showWordsLeft();
    this.board.reasons.attach(index, tiles, row.reasons);
    if (index !== this.shown.length - 1) return; // later rows were coloured during this flip
    this.colourKeys();
    this.listener.onRow(row, index);
    const { status, rows } = this.snapshot;
    if (status === "won" && index === rows.length - 1 && this.firstTakenBack() < 0) tiles.bounce();
  }

  /** Colour rows at once, with no animation, until the first `count` are shown. */
  private colourUpTo(count: number): void {
    const rows = this.snapshot.rows.slice(this.shown.length, Math.max(count, 0));
    for (const row of rows) {
      const tiles = this.take(row);
      tiles.colour(labelsOf(this.snapshot.alphabet, row.letters), row.marks);
      this.board.reasons.attach(this.shown.length - 1, tiles, row.reasons);
    }
    if (rows.length > 0) this.colourKeys();
  }

  /** Record a row as shown, and reserve the board's next row for it. Returns that row of tiles. */
  private take(row: ScoredRow): TileRow {
    this.shown.push(row);
    this.board.reserve(this.shown.length);
    return this.board.rows[this.shown.length - 1] as TileRow;
  }

  /** Tell the listener the keys' colours. For each letter, the latest row shown with it decides. */
  private colourKeys(): void {
    this.listener.onKeys(Object.fromEntries(this.shown.flatMap((row) => Object.entries(row.keys))));
  }

  /** Put the count of words that still fit beside each row shown, except a winning row. */
  private showWordsLeft(): void {
    const { words_left, status, rows } = this.snapshot;
    const unsolvedRows = rows.length - Number(status === "won");
    const counts = words_left.slice(0, Math.min(this.shown.length, unsolvedRows));
    for (const [index, row] of this.board.rows.entries()) row.showWordsLeft(counts[index]);
  }

  /** Drop spare rows and update the counts, then tell the listener if the game is over. */
  private finish(): void {
    this.board.shrinkTo(this.snapshot.height);
    this.showWordsLeft();
    if (this.snapshot.status !== "playing") this.listener.onEnd();
  }
}
