import type { AnyModel } from "@anywidget/types";
import { Board } from "../board/board";
import { TileRow } from "../board/row";
import { onChange } from "../host/model";
import type {
  BoardWidgetTraits,
  Mark,
  MultiSnapshot,
  MultiWordleTraits,
  Snapshot,
} from "../host/protocol";
import type { Heading } from "../play/header";
import { helpContent } from "../play/help";
import type { Ending } from "../play/result";
import { PlayView } from "../play/view";
import { element } from "../ui/dom";
import type { Translator } from "../ui/translator";
import { boardsAbreast } from "./abreast";
import { KeyMarks } from "./keyMarks";

const MOST_ROWS_IN_VIEW = 13; // all of an Octordle's
const NAMES: Record<number, string> = { 2: "Dordle", 4: "Quordle", 8: "Octordle" };

/** The view of a Wordle with several boards, which stand above one row of typing. */
export class MultiView extends PlayView<MultiSnapshot> {
  private readonly grid = element("div", {
    class: "ww-boards",
    role: "group",
    "aria-label": this.t.phrase("Boards"),
    tabindex: "0" /* it scrolls in a narrow window */,
  });
  private readonly typingArea = element("div", { class: "ww-typing" });
  private row!: TileRow;
  private keyMarks!: KeyMarks;
  /** The row that was last announced, so that its number is said once for all the boards. */
  private spokenRow = -1;

  constructor(model: AnyModel<MultiWordleTraits>, signal: AbortSignal, t: Translator) {
    super(model as AnyModel as AnyModel<BoardWidgetTraits>, signal, t, "ww-multi");
    this.start([this.grid, this.typingArea], []);
    const observer = new ResizeObserver(() => this.arrange());
    observer.observe(this.root);
    onChange(model, ["coach", "board"], () => this.arrange(), signal);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Fit the boards into rows for the widget's width. The pips on the keys are arranged alike. */
  private arrange(): void {
    const { boards, length } = this.snapshot;
    const hasCoach = this.root.hasAttribute("data-coach");
    const abreast = boardsAbreast(boards.length, length, this.root.clientWidth, hasCoach);
    this.root.style.setProperty("--ww-abreast", `${abreast}`);
    this.root.style.setProperty("--ww-tiers", `${Math.ceil(boards.length / abreast)}`);
    this.grid.toggleAttribute("data-wraps", abreast < boards.length);
    for (const board of this.boards) board.scrollToEnd();
  }

  protected snapshotsOfBoards(): Snapshot[] {
    return this.snapshot.boards;
  }

  protected takeBoards(): Board[] {
    const { boards, length, alphabet } = this.snapshot;
    const fresh = boards.map(() => new Board(this.t));
    for (const [at, board] of fresh.entries()) board.root.ariaLabel = this.nameOf(at);
    this.grid.replaceChildren(...fresh.map((board) => board.root));
    this.root.style.setProperty("--ww-boards", `${boards.length}`);
    this.root.style.setProperty(
      "--ww-rows",
      `${Math.min(boards[0]?.height ?? 1, MOST_ROWS_IN_VIEW)}`,
    );
    this.row = new TileRow(this.t, this.t.phrase("Your guess"), length);
    this.typingArea.dir = alphabet.direction;
    this.typingArea.replaceChildren(this.row.root);
    this.keyMarks = new KeyMarks(this.t, this.entry.keyboard, boards.length);
    this.spokenRow = -1;
    return fresh;
  }

  /** The name of the board at this index, such as "Board 1". */
  private nameOf(board: number): string {
    return this.t.phrase("Board {board}", { board: board + 1 });
  }

  protected typedRow(): TileRow {
    return this.row;
  }

  protected drawTyping(): void {
    const [current, next] = this.entry.labels;
    this.row.type(next.length ? next : current);
  }

  protected colourKeys(marks: Record<string, Mark>, board: number): void {
    this.keyMarks.set(marks, board);
  }

  protected finishBoard(board: number): void {
    if (this.snapshot.boards[board]?.status !== "won") return;
    const root = this.grid.children[board] as HTMLElement;
    root.dataset.solved = "";
    root.ariaLabel = this.t.phrase("Board {board}, solved", { board: board + 1 });
    this.keyMarks.drop(board);
  }

  protected reopenBoard(board: number): void {
    const root = this.grid.children[board] as HTMLElement;
    delete root.dataset.solved;
    root.ariaLabel = this.nameOf(board);
    this.spokenRow = -1;
  }

  protected speakRow(tiles: string, row: number, board: number): void {
    if (row !== this.spokenRow)
      this.spoken.textContent = `${this.t.phrase("Guess {row}.", { row: row + 1 })} `;
    this.spokenRow = row;
    const { status, rows } = this.snapshot.boards[board] as Snapshot;
    const isSolved = status === "won" && row === rows.length - 1;
    const values = { board: board + 1, tiles };
    const sentence = isSolved
      ? this.t.phrase("Board {board}: {tiles}, solved.", values)
      : this.t.phrase("Board {board}: {tiles}.", values);
    this.spoken.append(`${sentence} `);
  }

  protected heading(): Heading {
    const { boards, guess_count, max_guesses } = this.snapshot;
    const title =
      NAMES[boards.length] ?? this.t.plural("{count} Wordle", "{count} Wordles", boards.length);
    return [title, `${guess_count}/${max_guesses ?? "∞"}`];
  }

  protected help(): HTMLElement[] {
    const { boards, length, max_guesses } = this.snapshot;
    const values = { boards: boards.length, length };
    const goal = max_guesses
      ? this.t.plural(
          "Find {boards} words of {length} letters in {count} try.",
          "Find {boards} words of {length} letters in {count} tries.",
          max_guesses,
          values,
        )
      : this.t.phrase("Find {boards} words of {length} letters.", values);
    const remark = this.t.phrase(
      "Each guess goes to every open board, and each key shows its colour on each.",
    );
    return helpContent(this.t, [goal, remark]);
  }

  protected ending(isReplay: boolean): Ending {
    const { boards, status, guess_count, number } = this.snapshot;
    const solved = boards.filter((board) => board.status === "won").length;
    const win = isReplay
      ? this.t.phrase("Solved on a replay")
      : this.t.plural(
          "All {boards} in {count} guess!",
          "All {boards} in {count} guesses!",
          guess_count,
          { boards: solved },
        );
    const loss = this.t.plural("{count} of {size} found", "{count} of {size} found", solved, {
      size: boards.length,
    });
    const answers = boards.map(({ answer_label, status, rows }, at) =>
      element(
        "span",
        { class: "ww-outcome" },
        element("bdi", { class: "ww-answer" }, answer_label || this.nameOf(at)),
        " ",
        status === "won"
          ? this.t.phrase("in {guesses}", { guesses: rows.length })
          : this.t.phrase("missed"),
        " ",
      ),
    );
    return {
      headline: status === "won" ? win : loss,
      detail: answers,
      next: number == null ? "" : this.t.phrase("Random words"),
    };
  }
}
