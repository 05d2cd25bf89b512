import type { Direction } from "../shared/dom";
import type { Look } from "../shared/theme";

export type Arrangement = {
  round: number;
  clue: string;
  /** The length of each word of the entry. */
  shape: number[];
  tiles: string[];
  direction: Direction;
  /** Which tile is in each place. */
  order: number[];
  /** How many places, from the left, hints have settled. */
  fixed: number;
};

export type Outcome = "solved" | "skipped" | "timeout";
export type Ending = Arrangement & { word: string; outcome: Outcome; points: number };

/** `seconds` is null in an untimed game, and `left` while the clock is stopped. */
export type ClockState = { seconds: number | null; left: number | null };

/** Built by wordle_widget/widgets/jumble.py. */
export type Table = Arrangement & {
  is_another_word: boolean;
  score: number;
  ending: Ending | null;
  clock: ClockState;
  hint_cost: number;
  pause: number;
};

export type Traits = Look & { _table: Table; sound: boolean };
