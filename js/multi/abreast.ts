const SMALLEST_TILE = 13;
// As in multi.css.
const [EDGES, BETWEEN_BOARDS, BETWEEN_TILES, WORDS_LEFT] = [12, 10, 2, 26];

/** As many boards as fit side by side, in rows that are as even as they can be. */
export function boardsAbreast(
  boards: number,
  letters: number,
  width: number,
  hasCoach: boolean,
): number {
  const least =
    letters * (SMALLEST_TILE + BETWEEN_TILES) + (hasCoach ? WORDS_LEFT : BETWEEN_BOARDS);
  const most = Math.max(Math.floor((width - EDGES) / least), 1);
  return Math.ceil(boards / Math.ceil(boards / most));
}
