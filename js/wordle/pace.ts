const MOST_MOVES_TO_ANIMATE = 12;
const LULL_MS = 1000;

/** Tells a script that is racing through moves from a game that is worth watching. */
export class Pace {
  private streak = 0;
  private lastMoveAt = 0;

  isRushed(newMoves: number): boolean {
    const now = performance.now();
    if (now - this.lastMoveAt > LULL_MS) this.streak = 0;
    this.streak += newMoves;
    this.lastMoveAt = now;
    return this.streak > MOST_MOVES_TO_ANIMATE;
  }
}
