import type { AnyModel } from "@anywidget/types";
import { Board } from "../board/board";
import { openReview } from "../board/review";
import type { TileRow } from "../board/row";
import { modeName, modeSetting } from "../board/settings";
import type { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
import type {
  BoardWidgetTraits,
  Mark,
  Mode,
  Snapshot,
  WordleRequests,
  WordleTraits,
} from "../host/protocol";
import type { Heading } from "../play/header";
import { helpContent } from "../play/help";
import type { Ending } from "../play/result";
import { isUnderWay } from "../play/settings";
import { PlayView } from "../play/view";
import { element, LiveText } from "../ui/dom";
import { FileNotice } from "../ui/fileNotice";
import type { Translator } from "../ui/translator";
import { endingOf } from "./ending";
import { OwnScorer } from "./ownScorer";
import { type Branch, BranchBar, comparison, snapshotOf } from "./whatIf";

/** The modes, from the easiest to the strictest. */
const MODES: Mode[] = ["normal", "hard", "ultra"];

/** The view of a Wordle with one board. The player types straight into the board's next row. */
export class WordleView extends PlayView<Snapshot> {
  declare protected readonly kernel: Kernel<WordleRequests>;
  private readonly board = new Board(this.t);
  private readonly notice = new FileNotice();
  private readonly clue = new LiveText(
    element("div", { class: "ww-word-clue", dir: "auto", "aria-live": "polite" }),
  );
  private readonly scorer = new OwnScorer();
  private readonly modes = modeSetting(this.t, (mode) => this.choose(mode));
  private readonly branchBar = new BranchBar(this.t, () => this.backToTheGame());
  /** The "What if?" that is shown in place of the real game, if any. */
  private branch: Branch | null = null;

  constructor(
    private readonly traits: AnyModel<WordleTraits>,
    signal: AbortSignal,
    t: Translator,
  ) {
    super(traits as AnyModel as AnyModel<BoardWidgetTraits>, signal, t, "ww-wordle");
    const { branchBar, notice, clue, board, scorer } = this;
    const stage = [branchBar, notice, clue, board, scorer].map((part) => part.root);
    const drawHeader = this.start(stage, [this.modes.root]);
    onChange(traits, ["_modes", "_list"], drawHeader, signal);
    onChange(traits, ["_modes"], () => this.drawMode(), signal);
    this.drawMode();
    onChange(traits, ["board", "_scorer"], () => this.drawScorer(), signal);
    this.drawScorer();
    onChange(traits, ["_list"], () => this.drawList(), signal);
    this.drawList();
  }

  protected snapshotsOfBoards(): Snapshot[] {
    return [this.snapshot];
  }

  protected takeBoards(): Board[] {
    return [this.board];
  }

  protected typedRow(): TileRow | undefined {
    return this.board.rows[this.snapshot.guess_count];
  }

  protected drawTyping(): void {
    this.board.showTyping(this.snapshot.guess_count, this.entry.labels);
  }

  protected colourKeys(marks: Record<string, Mark>): void {
    this.entry.keyboard.colour(marks);
  }

  protected speakRow(tiles: string, row: number): void {
    this.spoken.textContent = `${this.t.phrase("Row {row}: {tiles}.", { row: row + 1, tiles })} `;
  }

  protected heading(): Heading {
    const mode = this.traits.get("_modes").played;
    const title = this.snapshot.is_adversarial ? "Absurdle" : "Wordle";
    // Translators: a badge on a board that hides its letters.
    const hidden = this.traits.get("hide_letters") && this.t.phrase("hidden");
    return [
      title,
      this.traits.get("_list").count,
      mode !== "normal" && modeName(this.t, mode),
      hidden,
    ];
  }

  protected help(): HTMLElement[] {
    const { length, max_guesses, is_adversarial } = this.snapshot;
    const goal = max_guesses
      ? this.t.plural(
          "Find the {length}-letter word in {count} try.",
          "Find the {length}-letter word in {count} tries.",
          max_guesses,
          { length },
        )
      : this.t.phrase("Find the {length}-letter word.", { length });
    const dodge = this.t.phrase("It changes to dodge you, but always fits every clue.");
    return helpContent(this.t, is_adversarial ? [goal, dodge] : [goal]);
  }

  protected ending(isReplay: boolean): Ending {
    const { snapshot, branch } = this;
    const review = (): void => this.review();
    if (branch?.outcome) {
      const tryAnother = (): void => this.showBranch({ move: branch.move });
      return { ...comparison(this.t, branch.outcome, tryAnother), review };
    }
    const ending = endingOf(this.t, snapshot, this.traits.get("_list"), isReplay);
    const hasReview = snapshot.has_advice && snapshot.guess_count > 0 && !this.hidesLetters;
    return { ...ending, review: hasReview && review };
  }

  /** Show Python's latest snapshot, leaving any "What if?" branch. */
  protected override followPython(): void {
    if (this.branch) this.showBranch(null);
    else super.followPython();
  }

  /** Whether to type this key. After a "What if?" word has been judged, a letter begins another. */
  protected override takes(key: string): boolean {
    if (this.branch && this.result.isShown && this.entry.isLetter(key))
      this.showBranch({ move: this.branch.move });
    return super.takes(key);
  }

  /** Play the word or, in a "What if?" branch, only ask how it would have done. */
  protected override submit(word: string): void {
    if (this.branch) this.tryWord(word, this.branch);
    else super.submit(word);
  }

  /** Open the review of the real game, from which any move can be tried again. */
  private review(): void {
    if (this.branch) this.backToTheGame();
    this.panels.closeThoseOfLastGame = openReview(
      this.t,
      this.dialog,
      this.kernel,
      this.snapshot.alphabet,
      "review",
      (move) => this.showBranch({ move }),
    );
  }

  /** Ask Python how a word would have done at the branch's move, and show the outcome. */
  private tryWord(word: string, branch: Branch): void {
    this.kernel.ask("what_if", { move: branch.move, word }, ({ result, error }) => {
      if (this.branch !== branch) return;
      if (result) return this.showBranch({ move: branch.move, outcome: result });
      this.toasts.show(error);
      this.refuse(word);
    });
  }

  private backToTheGame(): void {
    this.entry.focus(); // or it would be lost with the bar's button
    this.showBranch(null);
  }

  /** Show a "What if?" branch on the board or, given null, the real game with no animation. */
  private showBranch(branch: Branch | null): void {
    const game = this.traits.get("board");
    this.branch = branch;
    this.branchBar.draw(branch);
    this.hideResult();
    this.show(branch ? snapshotOf(branch, game) : { ...game, is_rushed: true });
    this.drawScorer();
  }

  /** Show the spelling list's notice and the current word's clue. */
  private drawList(): void {
    const { notice, clue } = this.traits.get("_list");
    this.notice.draw(notice);
    this.clue.set(clue);
  }

  /**
   * Flag the tiles that a learner's scorer got wrong. A "What if?" row has its true colours, so it
   * gets no flags.
   */
  private drawScorer(): void {
    const { wrong, note } = this.traits.get("_scorer");
    const rows = wrong.map((places, row) => (row === this.branch?.move ? [] : places));
    this.scorer.draw({ wrong: rows, note }, this.board);
    // A wrong tile's reason names its colour, which high contrast changes.
    for (const [at, { reasons }] of this.snapshot.rows.entries())
      if (rows[at]?.length) this.board.reasons.reword(at, reasons);
  }

  /**
   * Ask Python to change the mode. Easing it during a game cannot be undone, so that asks first.
   */
  private choose(mode: Mode): void {
    const move = (): void =>
      this.kernel.move("mode", { mode }, { onRefused: () => this.drawMode() });
    const { played } = this.traits.get("_modes");
    if (isUnderWay(this.snapshot) && MODES.indexOf(mode) < MODES.indexOf(played)) {
      this.drawMode();
      const { t } = this;
      const action = t.phrase("Switch to {mode}", { mode: modeName(t, mode) });
      const cost = t.phrase("This game cannot go back to {mode} mode.", {
        mode: modeName(t, played),
      });
      this.dialog.confirm(action, cost, move);
    } else move();
  }

  /** Show in the settings the mode that Python has as chosen. */
  private drawMode(): void {
    this.modes.show(this.traits.get("_modes").chosen);
  }
}
