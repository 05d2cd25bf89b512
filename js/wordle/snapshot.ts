import type { Look } from "../shared/theme";
import type { Mark } from "../shared/tile";
import type { Alphabet } from "./alphabet";

export type Row = {
  word: string;
  letters: string[];
  marks: Mark[];
  /** Why each tile has its colour. */
  reasons: string[];
  /** The colours of this row's keys once it is revealed. */
  keys: Record<string, Mark>;
};

/** Built by wordle_widget/widgets/snapshot.py. */
export type Snapshot = {
  /** Changes when the game is replaced or restarted. Within a round, rows are only added. */
  round: number;
  /** A script is racing through moves, so rows are coloured at once. */
  is_rushed: boolean;
  length: number;
  height: number;
  max_guesses: number | null;
  is_adversarial: boolean;
  alphabet: Alphabet;
  rows: Row[];
  /** After each row. Empty without a coach. */
  words_left: number[];
  /** A daily game's number. */
  number: number | null;
  /** Indexed [dark][high contrast]. Empty until the end. */
  share: string[][];
  status: "playing" | "won" | "lost";
  answer: string | null;
  answer_letters: string[];
};

export type Mode = "normal" | "hard" | "ultra";
export type Traits = Look & {
  board: Snapshot;
  mode: Mode;
  coach: boolean;
  _saving: { is_on: boolean; problem: string };
};
