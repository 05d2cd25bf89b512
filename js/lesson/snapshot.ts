import type { Direction } from "../shared/dom";
import type { Look } from "../shared/theme";
import type { Mark } from "../shared/tile";

export type Step = {
  pass: 1 | 2;
  position: number;
  /** Null if pass 1 leaves the tile for pass 2. */
  mark: Mark | null;
  /** The position in the answer of the letter that the tile uses up. */
  source: number | null;
  sentence: string;
  lines: number[];
};

/** Built by wordle_widget/widgets/lesson.py. */
export type Lesson = {
  direction: Direction;
  guess: string[];
  answer: string[];
  marks: Mark[];
  naive: Mark[];
  code: string[];
  opening_lines: number[];
  steps: Step[];
};

export type Traits = Look & { _lesson: Lesson; step: number; naive: boolean; quiz: boolean };
