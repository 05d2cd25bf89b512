/** The width of the smallest tile that will do, in pixels. */
const SMALLEST_TILE = 13;
// Widths in pixels, as in multi.css.
const [EDGES, BETWEEN_BOARDS, BETWEEN_TILES, WORDS_LEFT] = [12, 10, 2, 26];

/**
 * How many boards to put side by side in `width` pixels: as many as fit, in rows that are as even
 * as they can be. With a coach, each board needs room for its count of words left.
 */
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
