// Generated from wordle_widget/widgets/ by `make js`. Do not edit.

export type Offer = {
  letters: Array<string>;
  label: string;
  note: string;
};

export type Mark = "absent" | "present" | "correct";

export type Tiles = {
  letters: Array<string>;
  marks: Array<Mark>;
};

export type FirstAttempt = {
  caption: string;
  boards: Array<Array<Tiles>>;
  share: Array<Array<string>>;
};

export type ReviewedMove = {
  row: Tiles;
  figures: Array<[string, string]>;
  detail: string;
};

export type ReviewPanel = {
  caption: string;
  moves: Array<ReviewedMove>;
  best_play: Array<Tiles>;
  note: string;
};

export type StatsPage = {
  figures: Array<[string, number]>;
  distribution: Array<[number, number]>;
};

export type StatsPanel = {
  daily: StatsPage;
  random: StatsPage;
};

export type Download = {
  name: string;
  text: string;
  sentence: string;
};

export type Saving = {
  is_on: boolean;
  problem: string;
  counts: boolean;
  is_replay: boolean;
  notices: Array<string>;
};

export type Translations = {
  locale: string;
  locales: Array<string>;
  messages: Record<string, Array<string>>;
  plural_forms: Array<number>;
};

export type Key = {
  letter: string;
  label: string;
};

export type Keys = {
  rows: Array<Array<Key>>;
  folds: Record<string, Array<string>>;
  ignore_accents: boolean;
  direction: "ltr" | "rtl";
};

export type Status = "playing" | "won" | "lost";

export type Outline = {
  round: number;
  length: number;
  max_guesses: number | null;
  has_advice: boolean;
  alphabet: Keys;
  guess_count: number;
  number: number | null;
  share: Array<Array<string>>;
  status: Status;
};

export type BoardWidgetTraits = {
  _last_move: string;
  _saving: Saving;
  _static_copy_class: string;
  _static_copy_edition: number;
  _translations: Translations;
  board: Outline;
  coach: boolean;
  hide_letters: boolean;
  high_contrast: boolean;
  locale: string;
  status: string;
  theme: "auto" | "light" | "dark";
};

export type BoardWidgetRequests = {
  moves: {
    guess: {
      round: number;
      word: string;
      rows_seen: number;
    };
    give_up: {
      round: number;
    };
    restart: {
      round: number;
    };
    new_game: {
      round: number;
    };
  };
  questions: {
    refresh: {
      fields: Record<never, never>;
      result: boolean;
    };
    hint: {
      fields: Record<never, never>;
      result: Offer;
    };
    first_attempt: {
      fields: Record<never, never>;
      result: FirstAttempt;
    };
    first_review: {
      fields: Record<never, never>;
      result: ReviewPanel;
    };
    stats: {
      fields: Record<never, never>;
      result: StatsPanel;
    };
    export_games: {
      fields: Record<never, never>;
      result: Download;
    };
    import_games: {
      fields: {
        content: string;
      };
      result: string;
    };
  };
};

export type ScoredRow = {
  letters: Array<string>;
  marks: Array<Mark>;
  word: string;
  reasons: Array<string>;
  keys: Record<string, Mark>;
};

export type Choice = {
  title: string;
  word: string;
  cost: string;
  skill: number;
};

export type WhatIf = {
  row: ScoredRow;
  headline: string;
  choices: Array<Choice>;
  note: string;
};

export type Notice = {
  unplayable: string;
  reading: string;
};

export type ListProgress = {
  count: string;
  clue: string;
  caption: string;
  results: Array<[string, string, string]>;
  notice: Notice;
};

export type Mode = "normal" | "hard" | "ultra";

export type Modes = {
  played: Mode;
  chosen: Mode;
};

export type ScorerNotes = {
  wrong: Array<Array<number>>;
  note: string;
};

export type Snapshot = {
  round: number;
  length: number;
  max_guesses: number | null;
  has_advice: boolean;
  alphabet: Keys;
  guess_count: number;
  number: number | null;
  share: Array<Array<string>>;
  status: Status;
  is_rushed: boolean;
  height: number;
  is_adversarial: boolean;
  rows: Array<ScoredRow>;
  words_left: Array<number>;
  answer: string | null;
  answer_label: string;
};

export type WordleTraits = {
  _last_move: string;
  _list: ListProgress;
  _modes: Modes;
  _saving: Saving;
  _scorer: ScorerNotes;
  _static_copy_class: string;
  _static_copy_edition: number;
  _translations: Translations;
  board: Snapshot;
  coach: boolean;
  hide_letters: boolean;
  high_contrast: boolean;
  locale: string;
  mode: Mode;
  status: string;
  theme: "auto" | "light" | "dark";
};

export type WordleRequests = {
  moves: {
    guess: {
      round: number;
      word: string;
      rows_seen: number;
    };
    give_up: {
      round: number;
    };
    restart: {
      round: number;
    };
    new_game: {
      round: number;
    };
    mode: {
      mode: string;
    };
  };
  questions: {
    refresh: {
      fields: Record<never, never>;
      result: boolean;
    };
    hint: {
      fields: Record<never, never>;
      result: Offer;
    };
    first_attempt: {
      fields: Record<never, never>;
      result: FirstAttempt;
    };
    first_review: {
      fields: Record<never, never>;
      result: ReviewPanel;
    };
    stats: {
      fields: Record<never, never>;
      result: StatsPanel;
    };
    export_games: {
      fields: Record<never, never>;
      result: Download;
    };
    import_games: {
      fields: {
        content: string;
      };
      result: string;
    };
    review: {
      fields: Record<never, never>;
      result: ReviewPanel;
    };
    what_if: {
      fields: {
        move: number;
        word: string;
      };
      result: WhatIf;
    };
  };
};

export type MultiSnapshot = {
  round: number;
  length: number;
  max_guesses: number | null;
  has_advice: boolean;
  alphabet: Keys;
  guess_count: number;
  number: number | null;
  share: Array<Array<string>>;
  status: Status;
  boards: Array<Snapshot>;
};

export type MultiWordleTraits = {
  _last_move: string;
  _saving: Saving;
  _static_copy_class: string;
  _static_copy_edition: number;
  _translations: Translations;
  board: MultiSnapshot;
  coach: boolean;
  hide_letters: boolean;
  high_contrast: boolean;
  locale: string;
  status: string;
  theme: "auto" | "light" | "dark";
};

export type MultiWordleRequests = {
  moves: {
    guess: {
      round: number;
      word: string;
      rows_seen: number;
    };
    give_up: {
      round: number;
    };
    restart: {
      round: number;
    };
    new_game: {
      round: number;
    };
  };
  questions: {
    refresh: {
      fields: Record<never, never>;
      result: boolean;
    };
    hint: {
      fields: Record<never, never>;
      result: Offer;
    };
    first_attempt: {
      fields: Record<never, never>;
      result: FirstAttempt;
    };
    first_review: {
      fields: Record<never, never>;
      result: ReviewPanel;
    };
    stats: {
      fields: Record<never, never>;
      result: StatsPanel;
    };
    export_games: {
      fields: Record<never, never>;
      result: Download;
    };
    import_games: {
      fields: {
        content: string;
      };
      result: string;
    };
  };
};

export type QuizAttempt = {
  marks: Array<Mark>;
  is_checked: boolean;
};

export type LessonStep = {
  pass_number: number;
  position: number;
  mark: Mark | null;
  source: number | null;
  sentence: string;
  lines: Array<number>;
};

export type LessonSnapshot = {
  direction: "ltr" | "rtl";
  guess: Array<string>;
  answer: Array<string>;
  marks: Array<Mark>;
  naive: Array<Mark>;
  code: Array<string>;
  opening_lines: Array<number>;
  steps: Array<LessonStep>;
};

export type Listing = {
  first_line: number;
  lines: Array<string>;
  not_run: Array<number>;
};

export type Variable = {
  name: string;
  opening: string;
  parts: Array<string>;
  closing: string;
  is_changed: boolean;
};

export type ScorerStep = {
  listing: number;
  lines: Array<number>;
  place: string;
  sentences: Array<string>;
  variables: Array<Variable>;
  marks: Array<Mark | null>;
  pointers: Record<string, number>;
};

export type WrongStep = {
  step: number;
  tile: number | null;
  sentences: Array<string>;
};

export type ScorerSteps = {
  name: string;
  listings: Array<Listing>;
  steps: Array<ScorerStep>;
  verdict: string;
  fault: WrongStep | null;
};

export type ScoringLessonTraits = {
  _attempt: QuizAttempt;
  _last_move: string;
  _lesson: LessonSnapshot;
  _run: ScorerSteps;
  _static_copy_class: string;
  _static_copy_edition: number;
  high_contrast: boolean;
  naive: boolean;
  quiz: boolean;
  step: number;
  step_count: number;
  theme: "auto" | "light" | "dark";
};

export type ScoringLessonRequests = {
  moves: {
    words: {
      guess: string;
      answer: string;
    };
    quiz: {
      on: boolean;
    };
    another: Record<never, never>;
  };
  questions: {
    refresh: {
      fields: Record<never, never>;
      result: boolean;
    };
  };
};

export type ClockState = {
  seconds: number | null;
  left: number | null;
};

export type EndedRound = {
  round: number;
  clue: string;
  shape: Array<number>;
  tiles: Array<string>;
  direction: "ltr" | "rtl";
  order: Array<number>;
  fixed: number;
  word: string;
  outcome: "solved" | "skipped" | "timeout";
  points: number;
};

export type JumbleSummary = {
  caption: string;
  results: Array<[string, string, string]>;
  share: string;
};

export type JumbleSnapshot = {
  round: number;
  clue: string;
  shape: Array<number>;
  tiles: Array<string>;
  direction: "ltr" | "rtl";
  order: Array<number>;
  fixed: number;
  is_another_word: boolean;
  score: number;
  ending: EndedRound | null;
  clock: ClockState;
  hint_cost: number;
  pause: number;
  rounds: number | null;
  summary: JumbleSummary | null;
  notice: Notice;
};

export type JumbleTraits = {
  _jumble: JumbleSnapshot;
  _last_move: string;
  _static_copy_class: string;
  _static_copy_edition: number;
  _translations: Translations;
  clue: string;
  high_contrast: boolean;
  locale: string;
  score: number;
  sound: boolean;
  theme: "auto" | "light" | "dark";
};

export type JumbleRequests = {
  moves: {
    swap: {
      round: number;
      first: number;
      second: number;
    };
    hint: {
      round: number;
    };
    skip: {
      round: number;
    };
    start: {
      round: number;
    };
  };
  questions: {
    refresh: {
      fields: Record<never, never>;
      result: boolean;
    };
    in_time: {
      fields: {
        round: number;
        ms_left: number;
      };
      result: boolean;
    };
    clock: {
      fields: Record<never, never>;
      result: ClockState;
    };
  };
};

export type Advice = {
  count: string;
  answers: Array<Offer>;
  guesses: Array<Offer>;
};

export type Problem = {
  row: number;
  sentence: string;
};

export type Sheet = {
  length: number;
  most_rows: number;
  alphabet: Keys;
  rows: Array<Tiles>;
  grid: Array<Array<Mark>>;
  problem: Problem | null;
  remark: string;
  status: Status;
  ending: string;
};

export type HelperTraits = {
  _last_move: string;
  _sheet: Sheet;
  _static_copy_class: string;
  _static_copy_edition: number;
  high_contrast: boolean;
  mode: Mode;
  show_advice: boolean;
  theme: "auto" | "light" | "dark";
};

export type HelperRequests = {
  moves: {
    rows: {
      text: string;
    };
    paste: {
      text: string;
    };
    new_game: Record<never, never>;
    mode: {
      mode: string;
    };
  };
  questions: {
    refresh: {
      fields: Record<never, never>;
      result: boolean;
    };
    replaces_rows: {
      fields: {
        text: string;
      };
      result: boolean;
    };
    advice: {
      fields: Record<never, never>;
      result: Advice;
    };
    review: {
      fields: Record<never, never>;
      result: ReviewPanel;
    };
  };
};
