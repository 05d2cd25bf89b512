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
import { boardsAbreast } from "./abreast";
import { KeyMarks } from "./keyMarks";

const NAMES: Record<number, string> = { 2: "Dordle", 4: "Quordle", 8: "Octordle" };

/** Several boards above one row of typing. */
export class MultiView extends PlayView<MultiSnapshot> {
  private readonly grid = element("div", {
    class: "ww-boards",
    role: "group",
    "aria-label": "Boards",
    tabindex: "0" /* it scrolls in a narrow window */,
  });
  private readonly typingArea = element("div", { class: "ww-typing" });
  private row!: TileRow;
  private keyMarks!: KeyMarks;
  private spokenRow = -1;

  constructor(model: AnyModel<MultiWordleTraits>, signal: AbortSignal) {
    super(model as AnyModel as AnyModel<BoardWidgetTraits>, signal, "ww-multi");
    this.start([this.grid, this.typingArea], []);
    const observer = new ResizeObserver(() => this.arrange());
    observer.observe(this.root);
    onChange(model, ["coach", "board"], () => this.arrange(), signal);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** The pips on the keys are arranged as the boards are. */
  private arrange(): void {
    const { boards, length } = this.snapshot;
    const hasCoach = this.root.hasAttribute("data-coach");
    const abreast = boardsAbreast(boards.length, length, this.root.clientWidth, hasCoach);
    this.root.style.setProperty("--ww-abreast", `${abreast}`);
    this.root.style.setProperty("--ww-tiers", `${Math.ceil(boards.length / abreast)}`);
    this.grid.toggleAttribute("data-wraps", abreast < boards.length);
  }

  protected snapshotsOfBoards(): Snapshot[] {
    return this.snapshot.boards;
  }

  protected takeBoards(): Board[] {
    const { boards, length, alphabet } = this.snapshot;
    const fresh = boards.map(() => new Board());
    for (const [at, board] of fresh.entries()) board.root.ariaLabel = `Board ${at + 1}`;
    this.grid.replaceChildren(...fresh.map((board) => board.root));
    this.root.style.setProperty("--ww-boards", `${boards.length}`);
    this.root.style.setProperty("--ww-rows", `${boards[0]?.height}`);
    this.row = new TileRow("Your guess", length);
    this.typingArea.dir = alphabet.direction;
    this.typingArea.replaceChildren(this.row.root);
    this.keyMarks = new KeyMarks(this.entry.keyboard, boards.length);
    this.spokenRow = -1;
    return fresh;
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
    root.ariaLabel = `Board ${board + 1}, solved`;
    this.keyMarks.drop(board);
  }

  protected reopenBoard(board: number): void {
    const root = this.grid.children[board] as HTMLElement;
    delete root.dataset.solved;
    root.ariaLabel = `Board ${board + 1}`;
    this.spokenRow = -1;
  }

  protected speakRow(tiles: string, row: number, board: number): void {
    if (row !== this.spokenRow) this.spoken.textContent = `Guess ${row + 1}. `;
    this.spokenRow = row;
    const { status, rows } = this.snapshot.boards[board] as Snapshot;
    const isSolved = status === "won" && row === rows.length - 1;
    this.spoken.append(`Board ${board + 1}: ${tiles}${isSolved ? ", solved" : ""}. `);
  }

  protected heading(): Heading {
    const { boards, guess_count, max_guesses } = this.snapshot;
    const title = NAMES[boards.length] ?? `${boards.length} Wordles`;
    return [title, `${guess_count}/${max_guesses ?? "∞"}`];
  }

  protected help(): HTMLElement[] {
    const { boards, length, max_guesses } = this.snapshot;
    const remark = " Each guess goes to every open board, and each key shows its colour on each.";
    return helpContent(`${boards.length} words of ${length} letters`, max_guesses, remark);
  }

  protected ending(isReplay: boolean): Ending {
    const { boards, status, guess_count, number } = this.snapshot;
    const solved = boards.filter((board) => board.status === "won").length;
    const win = isReplay ? "Solved on a replay" : `All ${solved} in ${guess_count} guesses!`;
    const answers = boards.map(({ answer_label, status, rows }, at) =>
      element(
        "span",
        { class: "ww-outcome" },
        element("bdi", { class: "ww-answer" }, answer_label || `Board ${at + 1}`),
        ` ${status === "won" ? `in ${rows.length}` : "missed"} `,
      ),
    );
    return {
      headline: status === "won" ? win : `${solved} of ${boards.length} found`,
      detail: answers,
      next: number == null ? "" : "Random words",
    };
  }
}
