import type { AnyModel } from "@anywidget/types";
import { labelsOf } from "../board/alphabet";
import type { Board } from "../board/board";
import { Entry } from "../board/entry";
import { Reveal } from "../board/reveal";
import type { TileRow } from "../board/row";
import { lookSettings, SettingsPanel } from "../board/settings";
import { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
import { createPrompt } from "../host/prompt";
import type {
  BoardWidgetRequests,
  BoardWidgetTraits,
  Mark,
  Outline,
  ScoredRow,
  Snapshot,
} from "../host/protocol";
import { isDark } from "../host/theme";
import { Dialog } from "../ui/dialog";
import { bringIntoView, element, LiveText } from "../ui/dom";
import { stateName } from "../ui/tile";
import { Toasts } from "../ui/toast";
import type { Translator } from "../ui/translator";
import { openFirstAttempt } from "./firstAttempt";
import { Header, type Heading } from "./header";
import { Panels } from "./panels";
import { type Ending, Result } from "./result";
import { gameSettings } from "./settings";
import "../board/board.css";
import "../board/review.css";
import "./play.css";
import "./panels.css";

/**
 * The base of the views that play Wordle, on one board or several. It wires a game's parts
 * together: typed words go to Python, and Python's snapshots go to the boards.
 */
export abstract class PlayView<Game extends Outline> {
  readonly root: HTMLElement;
  protected readonly game = element("div", { class: "ww-game" });
  /** Text for screen readers only. */
  protected readonly spoken = element("div", { class: "ww-spoken", "aria-live": "polite" });
  protected readonly entry = new Entry(this.t, {
    takes: (key) => this.takes(key),
    onTyped: () => this.drawTyping(),
    onSubmit: (word) => this.submit(word),
    onStrangeLetter: (message) => this.toasts.show(message),
  });
  protected readonly dialog = new Dialog(this.t, this.game, () => this.entry.focus());
  protected readonly kernel: Kernel<BoardWidgetRequests>;
  protected readonly panels: Panels;
  protected snapshot: Game;
  protected readonly toasts = new Toasts();
  protected readonly result = new Result(
    this.t,
    (label, cost) => this.playAgain(label, cost),
    () => this.share(this.snapshot.share),
  );
  private settings!: SettingsPanel;
  protected boards: Board[] = [];
  /** The animation of each board, in the order of `boards`. */
  private reveals: Reveal[] = [];
  protected hidesLetters: boolean;

  constructor(
    private readonly model: AnyModel<BoardWidgetTraits>,
    private readonly signal: AbortSignal,
    protected readonly t: Translator,
    rootClass: string,
  ) {
    this.root = element("div", {
      class: `ww ww-play ${rootClass}`,
      role: "group",
      "aria-label": "Wordle",
      tabindex: "-1" /* or a click on a panel would focus the cell */,
    });
    this.kernel = new Kernel(t, model, this.toasts, signal);
    this.panels = new Panels(this.t, this.dialog, this.kernel, this.toasts);
    this.snapshot = model.get("board") as Game;
    this.hidesLetters = model.get("hide_letters");
  }

  /** The current snapshot of each board. */
  protected abstract snapshotsOfBoards(): Snapshot[];
  /** The boards to draw on, one for each snapshot. It is called at the start of each round. */
  protected abstract takeBoards(): Board[];
  /** The row of tiles that the player is typing in, if there is one. */
  protected abstract typedRow(): TileRow | undefined;
  /** Show the letters that have been typed but not yet scored. */
  protected abstract drawTyping(): void;
  /** Show on the keyboard what one board has revealed of each letter. */
  protected abstract colourKeys(marks: Record<string, Mark>, board: number): void;
  /** Have screen readers announce a revealed row. `tiles` has its letters and colours in words. */
  protected abstract speakRow(tiles: string, row: number, board: number): void;
  /** The title and the badge's labels for the header. */
  protected abstract heading(): Heading;
  /** The content of the "How to play" panel. */
  protected abstract help(): HTMLElement[];
  /** What the result panel says of the finished game. */
  protected abstract ending(isReplay: boolean): Ending;

  /**
   * Lay out the view, draw the game and start following the model. A subclass calls it in its
   * constructor, once its own parts exist. `stage` goes between the header and the keyboard, and
   * `ownSettings` into the settings panel. Returns a function that redraws the header.
   */
  protected start(stage: HTMLElement[], ownSettings: HTMLElement[]): () => void {
    const { model, signal, dialog, t } = this;
    const firstAttempt = (): void =>
      openFirstAttempt(t, dialog, this.kernel, this.snapshot.alphabet, (texts) =>
        this.share(texts),
      );
    this.settings = new SettingsPanel(t, dialog, this.kernel, [
      ...lookSettings(t, model, this.kernel, signal),
      ...ownSettings,
      ...gameSettings(t, model, this.kernel, dialog, firstAttempt, signal),
    ]);
    const header = new Header(t, {
      help: () => dialog.open(t.phrase("How to play"), ...this.help()),
      stats: () => this.panels.openStatistics(this.snapshot),
      hint: () => this.askForHint(),
      settings: () => this.settings.open(),
    });
    const notice = new LiveText(element("div", { class: "ww-notice", role: "status" }));
    const drawHeader = (): void => {
      const { notices, problem, is_on } = model.get("_saving");
      const { number, status, has_advice } = model.get("board");
      const hasCoach = model.get("coach") && has_advice;
      const hasHint = hasCoach && status === "playing" && !model.get("hide_letters");
      header.draw(this.heading(), number, is_on, hasHint);
      this.root.toggleAttribute("data-coach", hasCoach);
      notice.set([...notices, problem].join(" ").trim());
    };
    this.layOut(header.root, stage, notice.root);
    this.startRound();
    for (const reveal of this.reveals) reveal.skip();
    this.drawTyping();
    this.root.dataset.status = this.snapshot.status;
    drawHeader();
    onChange(model, ["board"], () => this.followPython(), signal);
    onChange(model, ["board", "coach", "hide_letters", "_saving"], drawHeader, signal);
    signal.addEventListener("abort", () => this.stopReveals());
    return drawHeader;
  }

  /**
   * Carry over the typed letters, the focus and open settings from the view in another language.
   */
  takeOver(previous: this): void {
    const { typing } = previous.entry;
    if (typing.submitted === null) this.entry.typing.fill(typing.rows[0]);
    this.drawTyping();
    if (!previous.root.matches(":focus-within")) return;
    this.entry.focus();
    this.settings.takeOver(previous.settings);
  }

  /** Put the parts on the page, and send clicks and typing in the game to the hidden input. */
  private layOut(header: HTMLElement, stage: HTMLElement[], notice: HTMLElement): void {
    const { entry } = this;
    const prompt = createPrompt(this.t.phrase("Click the board to type"), this.kernel.status.root);
    const footer = element("div", { class: "ww-footer" }, entry.keyboard.root, this.result.root);
    this.game.append(entry.input, header, ...stage, prompt, footer, notice);
    this.root.append(this.game, this.dialog.root, this.toasts.root, this.spoken);
    entry.takeKeysIn(this.game, ".ww-result :is(button, ul)");
    entry.input.addEventListener("input", () => bringIntoView(this.root, this.typedRow()?.root));
  }

  /** Clear the boards, the keyboard and the result, and give each board a new `Reveal`. */
  private startRound(): void {
    const { alphabet, length } = this.snapshot;
    this.root.style.setProperty("--ww-letters", `${length}`);
    this.hideResult();
    this.spoken.textContent = "";
    this.entry.clear(alphabet, length);
    for (const board of this.boards) board.reasons.root.remove();
    this.boards = this.takeBoards();
    this.reveals = this.snapshotsOfBoards().map((snapshot, at) => {
      const board = this.boards[at] as Board;
      this.game.append(board.reasons.root);
      return new Reveal(snapshot, board, {
        onKeys: (marks) => this.colourKeys(marks, at),
        onRow: (row, index) => this.speakRow(this.inWords(row), index, at),
        onTakeBack: () => {
          this.hideResult();
          this.reopenBoard?.(at);
          this.spoken.textContent = `${this.t.phrase("Taken back.")} `;
        },
        onEnd: () => {
          this.finishBoard?.(at);
          if (this.reveals.every((reveal) => reveal.hasEnded)) this.showResult();
        },
      });
    });
  }

  /** Called once a finished board's last row has turned. It may be called more than once. */
  protected finishBoard?(board: number): void;
  /** Called when one of a board's rows is taken back. */
  protected reopenBoard?(board: number): void;

  private stopReveals(): void {
    for (const reveal of this.reveals) reveal.stop();
  }

  /** Show the latest snapshot from Python. */
  protected followPython(): void {
    this.show(this.model.get("board") as Game);
  }

  /** Bring the boards, the result panel and the typed row up to date with a snapshot. */
  protected show(snapshot: Game): void {
    const previous = this.snapshot;
    const hidLetters = this.hidesLetters;
    this.snapshot = snapshot;
    this.hidesLetters = this.model.get("hide_letters");
    this.root.dataset.status = snapshot.status;
    const isNewRound = snapshot.round !== previous.round;
    const hasMoved =
      snapshot.status !== previous.status || snapshot.guess_count !== previous.guess_count;
    if (isNewRound || this.hidesLetters !== hidLetters) {
      this.stopReveals();
      this.startRound();
      if (!isNewRound && !hasMoved) for (const reveal of this.reveals) reveal.skip();
    } else if (hasMoved && this.result.isShown) this.hideResult();
    // A focused button may just have been hidden.
    if (this.root.querySelector("[hidden]:focus-within")) this.root.focus({ preventScroll: true });
    const boards = this.snapshotsOfBoards();
    for (const [at, board] of boards.entries()) this.reveals[at]?.update(board);
    const { typing } = this.entry;
    const newRows = boards.flatMap(({ rows }) => rows.slice(previous.guess_count));
    // A new row with the submitted word means that it was accepted. With hidden letters the words
    // cannot be compared, so any new row counts.
    const mayBeTyped = (row: ScoredRow): boolean =>
      row.word === typing.submitted || this.hidesLetters;
    if (snapshot.status !== "playing") typing.clear(snapshot.length);
    else if (typing.submitted !== null && newRows.some(mayBeTyped)) typing.accepted();
    this.drawTyping();
  }

  /** Whether to type a key, which is so while the game is on. Any key hides a tile's tooltip. */
  protected takes(_key: string): boolean {
    for (const board of this.boards) board.reasons.hide();
    return this.snapshot.status === "playing";
  }

  /** Send a word to Python as a guess, and then empty the row or refuse the word. */
  protected submit(word: string): void {
    const onMade = (): void => {
      // Its row may have been taken back before this view could see it.
      if (this.entry.typing.submitted !== word) return;
      this.entry.typing.accepted();
      this.drawTyping();
    };
    const onRefused = (): void => this.refuse(word);
    const { round, guess_count } = this.snapshot;
    this.kernel.move("guess", { round, word, rows_seen: guess_count }, { onMade, onRefused });
  }

  /** Shake the row for a word that Python refused, and let the typing carry on. */
  protected refuse(word: string): void {
    const { typing } = this.entry;
    if (typing.submitted !== word) return;
    const shown = this.entry.labels[0].join("");
    if (word && typing.hasMovedOn)
      this.toasts.show(this.t.phrase("{word} was not played", { word: shown }));
    this.typedRow()?.shake();
    typing.refused();
    this.drawTyping();
  }

  /** Ask Python for a hint, show it, and put it in the row unless the player has typed since. */
  private askForHint(): void {
    const typedBefore = `${this.entry.typing.rows}`;
    this.entry.focus();
    this.kernel.ask("hint", {}, async ({ result, error }) => {
      const { round, guess_count } = this.snapshot; // moves made before the hint come before it
      // The hint would give away rows that are still turning.
      await Promise.all(this.reveals.map((reveal) => reveal.settled));
      const isStale = this.snapshot.round !== round || this.snapshot.guess_count !== guess_count;
      if (!result || isStale)
        return this.toasts.show(error ?? this.t.phrase("The game has moved on. Ask again."));
      this.toasts.show(this.t.phrase("Try {word}", { word: result.label }));
      const { typing } = this.entry;
      if (`${typing.rows}` === typedBefore || !typing.rows[0].length) typing.fill(result.letters);
      this.drawTyping();
    });
  }

  /** Ask Python for a new game. If that has a `cost`, the player must confirm it first. */
  private playAgain(label: string, cost?: string): void {
    const { round } = this.snapshot;
    const move = (): void => this.kernel.move("new_game", { round });
    if (cost) this.panels.closeThoseOfLastGame = this.dialog.confirm(label, cost, move);
    else move();
  }

  /** Share the text that suits the theme. `byLook` is indexed by [is dark][is high contrast]. */
  private share(byLook: string[][]): void {
    const texts = byLook[Number(isDark(this.root, this.model.get("theme")))];
    const text = texts?.[Number(this.model.get("high_contrast"))];
    if (text) void this.panels.share(text);
  }

  /** A row as a screen reader should say it, such as "C absent, R correct, ...". */
  private inWords({ letters, marks }: ScoredRow): string {
    const labels = labelsOf(this.snapshot.alphabet, letters);
    return marks.map((mark, at) => `${labels[at]} ${stateName(this.t, mark)}`.trim()).join(", ");
  }

  /** Hide the result, close any panel about its game, and let the keyboard be used again. */
  protected hideResult(): void {
    this.panels.closeThoseOfLastGame();
    if (this.game.matches(":focus-within")) this.entry.focus();
    this.result.hide();
    this.entry.keyboard.root.inert = false;
  }

  /** Show the result over the keyboard and announce it, if the game is over and it is not shown. */
  private showResult(): void {
    if (this.result.isShown || this.snapshot.status === "playing") return;
    const ending = this.ending(this.model.get("_saving").is_replay);
    this.spoken.append(this.result.show(ending, this.snapshot.number != null));
    this.entry.keyboard.root.inert = true;
    if (!this.game.matches(":focus-within")) return;
    this.result.focus();
    bringIntoView(this.root, this.result.root);
  }
}
