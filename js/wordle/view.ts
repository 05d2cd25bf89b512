import type { AnyModel } from "@anywidget/types";
import { labelsOf } from "../board/alphabet";
import { Board } from "../board/board";
import { Entry } from "../board/entry";
import { Reveal } from "../board/reveal";
import { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
import { createPrompt } from "../host/prompt";
import type { Row, Snapshot, WordleRequests, WordleTraits } from "../host/protocol";
import { isDark } from "../host/theme";
import { Dialog } from "../ui/dialog";
import { bringIntoView, element, LiveText } from "../ui/dom";
import { Toasts } from "../ui/toast";
import { createHeader } from "./header";
import { helpContent } from "./help";
import { Panels } from "./panels";
import { Result } from "./result";
import { createSettings } from "./settings";

/** Wires the parts together: keys go to Python, and snapshots go to the parts. */
export class WordleView {
  readonly root = element("div", {
    class: "ww ww-wordle",
    role: "group",
    "aria-label": "Wordle",
    tabindex: "-1" /* or a click on a panel would focus the cell */,
  });
  private readonly game = element("div", { class: "ww-game" });
  private readonly spoken = element("div", { class: "ww-spoken", "aria-live": "polite" });
  private readonly notice = new LiveText(element("div", { class: "ww-notice", role: "status" }));
  private readonly board = new Board();
  private readonly entry = new Entry({
    takes: () => this.takesKeys(),
    onTyped: () => this.drawTyping(),
    onSubmit: (word) => this.submit(word),
    onStrangeLetter: (message) => this.toasts.show(message),
  });
  private readonly toasts = new Toasts();
  private readonly result = new Result({
    playAgain: () => this.kernel.move("new_game", { round: this.snapshot.round }),
    review: () => this.panels.openReview(this.snapshot),
    share: () => this.share(),
  });
  private readonly dialog = new Dialog(this.game, () => this.entry.focus());
  private readonly kernel: Kernel<WordleRequests>;
  private readonly panels: Panels;
  private snapshot: Snapshot;
  private reveal: Reveal;

  constructor(
    private readonly model: AnyModel<WordleTraits>,
    signal: AbortSignal,
  ) {
    this.kernel = new Kernel(model, this.toasts, signal);
    this.panels = new Panels(this.dialog, this.kernel, this.toasts);
    const settings = createSettings(model, this.kernel, this.dialog, signal);
    const actions = {
      help: () => this.dialog.open("How to play", ...helpContent(this.snapshot)),
      stats: () => this.panels.openStatistics(this.snapshot),
      hint: () => this.askForHint(),
      settings: () => this.dialog.open("Settings", settings),
    };
    this.layOut(createHeader(model, actions, signal));
    const drawNotice = (): void => {
      const { notices, problem } = model.get("_saving");
      this.notice.set([...notices, problem].join(" ").trim());
    };
    onChange(model, ["_saving"], drawNotice, signal);
    drawNotice();
    this.snapshot = model.get("board");
    this.reveal = this.startRound();
    this.reveal.skip();
    this.drawTyping();
    onChange(model, ["board"], () => this.update(model.get("board")), signal);
    signal.addEventListener("abort", () => this.reveal.stop());
  }

  private layOut(header: HTMLElement): void {
    const prompt = createPrompt("Click the board to type", this.kernel.status.root);
    const footer = element(
      "div",
      { class: "ww-footer" },
      this.entry.keyboard.root,
      this.result.root,
    );
    this.game.append(
      this.entry.input,
      header,
      this.board.root,
      prompt,
      footer,
      this.notice.root,
      this.board.reasons.root,
    );
    this.root.append(this.game, this.dialog.root, this.toasts.root, this.spoken);
    this.entry.takeKeysIn(this.game, ".ww-result button");
    this.entry.input.addEventListener("input", () =>
      bringIntoView(this.root, this.board.rows[this.snapshot.rows.length]?.root),
    );
  }

  private startRound(): Reveal {
    if (this.game.matches(":focus-within")) this.entry.focus();
    this.root.style.setProperty("--ww-letters", `${this.snapshot.length}`);
    this.result.hide();
    this.entry.keyboard.root.inert = false;
    this.spoken.textContent = "";
    this.entry.clear(this.snapshot.alphabet, this.snapshot.length);
    return new Reveal(this.snapshot, this.board, {
      onKeys: (marks) => this.entry.keyboard.colour(marks),
      onRow: (row, index) => this.speakRow(row, index),
      onEnd: () => this.showResult(this.snapshot),
    });
  }

  private update(snapshot: Snapshot): void {
    const previous = this.snapshot;
    this.snapshot = snapshot;
    if (snapshot.round !== previous.round) {
      this.reveal.stop();
      this.panels.closeThoseOfLastGame();
      this.reveal = this.startRound();
    }
    // A focused button may just have been hidden.
    if (this.root.querySelector("[hidden]:focus-within")) this.root.focus({ preventScroll: true });
    this.reveal.update(snapshot);
    const newRows = snapshot.rows.slice(previous.rows.length);
    if (snapshot.status !== "playing") this.entry.typing.clear(snapshot.length);
    else if (newRows.some((row) => row.word === this.entry.typing.submitted))
      this.entry.typing.accepted();
    this.drawTyping();
  }

  private takesKeys(): boolean {
    this.board.reasons.hide();
    return this.snapshot.status === "playing";
  }

  private submit(word: string): void {
    const onRefused = (): void => {
      if (this.entry.typing.submitted !== word) return;
      this.board.rows[this.snapshot.rows.length]?.shake();
      this.entry.typing.refused();
      this.drawTyping();
    };
    this.kernel.move("guess", { round: this.snapshot.round, word }, { onRefused });
  }

  private askForHint(): void {
    const typedBefore = `${this.entry.typing.rows}`;
    this.entry.focus();
    this.kernel.ask("hint", {}, async ({ result, error }) => {
      const { round, rows } = this.snapshot; // moves made before the hint come before it
      await this.reveal.settled; // the hint would give away rows that are still turning
      const isStale = this.snapshot.round !== round || this.snapshot.rows.length !== rows.length;
      if (!result || isStale) return this.toasts.show(error ?? "The game has moved on. Ask again.");
      this.toasts.show(`Try ${result.label}`);
      const { typing } = this.entry;
      if (`${typing.rows}` === typedBefore || !typing.rows[0].length) typing.fill(result.letters);
      this.drawTyping();
    });
  }

  private share(): void {
    const texts = this.snapshot.share[Number(isDark(this.root, this.model.get("theme")))];
    const text = texts?.[Number(this.model.get("high_contrast"))];
    if (text) void this.panels.share(text);
  }

  private drawTyping(): void {
    this.board.showTyping(this.snapshot.rows.length, this.entry.labels);
    this.root.dataset.status = this.snapshot.status;
  }

  private speakRow(row: Row, index: number): void {
    const labels = labelsOf(this.snapshot.alphabet, row.letters);
    const tiles = labels.map((label, place) => `${label} ${row.marks[place]}`);
    this.spoken.textContent = `Row ${index + 1}: ${tiles.join(", ")}. `;
  }

  private showResult(snapshot: Snapshot): void {
    if (this.result.isShown) return;
    const list = this.model.get("_list");
    this.spoken.append(this.result.show(snapshot, list, this.model.get("_saving").is_replay));
    this.entry.keyboard.root.inert = true;
    if (!this.game.matches(":focus-within")) return;
    this.result.focus();
    bringIntoView(this.root, this.result.root);
  }
}
