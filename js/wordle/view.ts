import type { AnyModel } from "@anywidget/types";
import { Board } from "../board/board";
import { openReview } from "../board/review";
import type { TileRow } from "../board/row";
import { modeSetting } from "../board/settings";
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
import { endingOf } from "./ending";
import { OwnScorer } from "./ownScorer";

const MODES: Mode[] = ["normal", "hard", "ultra"];

/** One board, which is typed on. */
export class WordleView extends PlayView<Snapshot> {
  declare protected readonly kernel: Kernel<WordleRequests>;
  private readonly board = new Board();
  private readonly scorer = new OwnScorer();
  private readonly modes = modeSetting((mode) => this.choose(mode));

  constructor(
    private readonly traits: AnyModel<WordleTraits>,
    signal: AbortSignal,
  ) {
    super(traits as AnyModel as AnyModel<BoardWidgetTraits>, signal, "ww-wordle");
    const drawHeader = this.start([this.board.root, this.scorer.root], [this.modes.root]);
    onChange(traits, ["_modes", "_list"], drawHeader, signal);
    onChange(traits, ["_modes"], () => this.drawMode(), signal);
    this.drawMode();
    const drawScorer = (): void => this.scorer.draw(traits.get("_scorer"), this.board);
    onChange(traits, ["board", "_scorer"], drawScorer, signal);
    drawScorer();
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
    this.spoken.textContent = `Row ${row + 1}: ${tiles}. `;
  }

  protected heading(): Heading {
    const mode = this.traits.get("_modes").played;
    const title = this.snapshot.is_adversarial ? "Absurdle" : "Wordle";
    return [title, this.traits.get("_list").count, mode !== "normal" && mode];
  }

  protected override remark(): string {
    return this.traits.get("_list").left_out;
  }

  protected help(): HTMLElement[] {
    const { length, max_guesses, is_adversarial } = this.snapshot;
    const dodge = is_adversarial ? " It changes to dodge you, but always fits every clue." : "";
    return helpContent(`the ${length}-letter word`, max_guesses, dodge);
  }

  protected ending(isReplay: boolean): Ending {
    const { snapshot, panels } = this;
    const review = (): void => {
      panels.closeThoseOfLastGame = openReview(
        this.dialog,
        this.kernel,
        snapshot.alphabet,
        "review",
      );
    };
    const ending = endingOf(snapshot, this.traits.get("_list"), isReplay);
    return { ...ending, review: snapshot.guess_count > 0 && review };
  }

  private choose(mode: Mode): void {
    const move = (): void =>
      this.kernel.move("mode", { mode }, { onRefused: () => this.drawMode() });
    const { played } = this.traits.get("_modes");
    if (isUnderWay(this.snapshot) && MODES.indexOf(mode) < MODES.indexOf(played)) {
      this.drawMode();
      this.dialog.confirm(`Switch to ${mode}`, `This game cannot go back to ${played} mode.`, move);
    } else move();
  }

  private drawMode(): void {
    this.modes.show(this.traits.get("_modes").chosen);
  }
}
