import type { AnyModel } from "@anywidget/types";
import { Dialog } from "../shared/dialog";
import { element } from "../shared/dom";
import { BACKSPACE, createInput, ENTER } from "../shared/input";
import { Kernel } from "../shared/kernel";
import { onChange } from "../shared/model";
import { createPrompt } from "../shared/prompt";
import { Toasts } from "../shared/toast";
import { labelsOf, lettersOf } from "./alphabet";
import { Board } from "./board";
import { createHeader } from "./header";
import { helpContent } from "./help";
import { Keyboard } from "./keyboard";
import { Panels } from "./panels";
import { Result } from "./result";
import { Reveal } from "./reveal";
import { Settings } from "./settings";
import type { Row, Snapshot, Traits } from "./snapshot";
import { Typing } from "./typing";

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
  private readonly input = createInput("Type your guess", (key) => this.press(key));
  private readonly board = new Board();
  private readonly keyboard = new Keyboard((key) => this.press(key));
  private readonly toasts = new Toasts();
  private readonly result = new Result({
    playAgain: () => this.request("new_game"),
    review: () => this.panels.openReview(this.snapshot),
    share: () => this.share(),
  });
  private readonly dialog = new Dialog(this.game, () => this.takeKeys());
  private readonly typing = new Typing((word) => this.submit(word));
  private readonly kernel: Kernel;
  private readonly panels: Panels;
  private readonly settings: Settings;
  private snapshot: Snapshot;
  private reveal: Reveal;

  constructor(model: AnyModel<Traits>, signal: AbortSignal) {
    this.kernel = new Kernel(model, this.toasts, signal);
    this.panels = new Panels(this.dialog, this.kernel, this.toasts);
    this.settings = new Settings(
      model,
      {
        chooseMode: (mode) => this.request("mode", { mode }, () => this.settings.refresh()),
        giveUp: () => this.closeAndRequest("give_up"),
        startOver: () => this.closeAndRequest("restart"),
      },
      signal,
    );
    const actions = {
      help: () => this.dialog.open("How to play", ...helpContent(this.snapshot)),
      stats: () => this.panels.openStatistics(this.snapshot),
      hint: () => this.askForHint(),
      settings: () => this.dialog.open("Settings", this.settings.root),
    };
    this.layOut(createHeader(model, actions, signal));
    const notice = this.game.appendChild(element("div", { class: "ww-notice", role: "status" }));
    const drawNotice = (): void => notice.replaceChildren(model.get("_saving").problem);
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
    const prompt = createPrompt("Click the board to type", this.kernel);
    const footer = element("div", { class: "ww-footer" }, this.keyboard.root, this.result.root);
    this.game.append(this.input, header, this.board.root, prompt, footer, this.board.reasons.root);
    this.root.append(this.game, this.dialog.root, this.toasts.root, this.spoken);

    // A clicked key must not take the focus, or Enter would press it again.
    this.game.addEventListener("mousedown", (event) => {
      if (event.button !== 0 || (event.target as Element).closest(".ww-result button")) return;
      event.preventDefault();
      this.takeKeys();
    });
    // A letter pressed on a tile or a button is meant for the row, and follows the focus there.
    this.game.addEventListener("keydown", ({ key }) => {
      if (/^\p{L}$/u.test(key) && this.snapshot.status === "playing") this.takeKeys();
    });
  }

  private takeKeys(): void {
    this.input.focus({ preventScroll: true });
  }

  private startRound(): Reveal {
    if (this.game.matches(":focus-within")) this.takeKeys();
    this.root.style.setProperty("--ww-letters", `${this.snapshot.length}`);
    this.result.hide();
    this.keyboard.root.inert = false;
    this.spoken.textContent = "";
    this.typing.clear(this.snapshot.length);
    return new Reveal(this.snapshot, this.board, this.keyboard, {
      onRow: (row, index) => this.speakRow(row, index),
      onEnd: (snapshot) => this.showResult(snapshot),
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
    if (snapshot.status !== "playing") this.typing.clear(snapshot.length);
    else if (newRows.some((row) => row.word === this.typing.submitted)) this.typing.accepted();
    this.drawTyping();
  }

  private press(typed: string): void {
    this.board.reasons.hide();
    if (this.snapshot.status !== "playing") {
      if (typed === ENTER && !this.result.root.hidden) this.result.focus();
      return;
    }
    const keys = this.keysFor(typed);
    for (const key of keys) this.typing.press(key);
    if (!keys.length && /\p{L}/u.test(typed)) this.toasts.show(`There is no ${typed} in this game`);
    this.drawTyping();
  }

  private keysFor(typed: string): string[] {
    if (typed === ENTER || typed === BACKSPACE) return [typed];
    const { alphabet } = this.snapshot;
    if (!/^\p{M}/u.test(typed)) return lettersOf(alphabet, typed);
    // Some keyboards send a mark after its letter, which then has to be typed again.
    const marked = lettersOf(alphabet, `${this.typing.lastLetter}${typed}`.normalize());
    return marked.length ? [BACKSPACE, ...marked] : [];
  }

  private submit(word: string): void {
    this.request("guess", { word }, () => {
      if (this.typing.submitted !== word) return;
      this.board.shake(this.snapshot.rows.length);
      this.typing.refused();
      this.drawTyping();
    });
  }

  private askForHint(): void {
    const asked = this.snapshot;
    const typedBefore = `${this.typing.rows}`;
    this.takeKeys();
    this.kernel.request<string[]>("hint", {}, async ({ result, error }) => {
      await this.reveal.settled; // the hint would give away rows that are still turning
      if (this.snapshot !== asked) return;
      this.toasts.show(error ?? `Try ${labelsOf(asked.alphabet, result ?? []).join("")}`);
      if (result && `${this.typing.rows}` === typedBefore) this.typing.fill(result);
      this.drawTyping();
    });
  }

  private share(): void {
    const { theme, highContrast } = this.root.dataset;
    const text =
      this.snapshot.share[Number(theme === "dark")]?.[Number(highContrast !== undefined)];
    if (text) void this.panels.share(text);
  }

  private closeAndRequest(type: string): void {
    this.dialog.close();
    this.request(type);
  }

  private request(type: string, fields: object = {}, onRefused?: () => void): void {
    this.kernel.request(type, { round: this.snapshot.round, ...fields }, ({ error }) => {
      if (error === undefined) return;
      this.toasts.show(error);
      onRefused?.();
    });
  }

  private drawTyping(): void {
    const row = this.snapshot.rows.length;
    const [current, next] = this.typing.rows;
    this.board.type(row, labelsOf(this.snapshot.alphabet, current));
    this.board.type(row + 1, labelsOf(this.snapshot.alphabet, next));
    this.board.placeCursor(row, current.length);
    this.root.dataset.status = this.snapshot.status;
  }

  private speakRow(row: Row, index: number): void {
    const labels = labelsOf(this.snapshot.alphabet, row.letters);
    const tiles = labels.map((label, place) => `${label} ${row.marks[place]}`);
    this.spoken.textContent = `Row ${index + 1}: ${tiles.join(", ")}. `;
  }

  private showResult(snapshot: Snapshot): void {
    if (!this.result.root.hidden) return;
    const answer = labelsOf(snapshot.alphabet, snapshot.answer_letters).join("");
    this.spoken.append(this.result.show(snapshot, answer));
    this.keyboard.root.inert = true;
    if (this.game.matches(":focus-within")) this.result.focus();
  }
}
