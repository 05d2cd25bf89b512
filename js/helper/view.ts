import type { AnyModel } from "@anywidget/types";
import { Entry } from "../board/entry";
import { BACKSPACE, ENTER } from "../board/input";
import { openReview } from "../board/review";
import { Kernel } from "../host/kernel";
import { onChange } from "../host/model";
import { createPrompt } from "../host/prompt";
import type { HelperRequests, HelperTraits, Sheet } from "../host/protocol";
import { Dialog } from "../ui/dialog";
import { bringIntoView, element, LiveText } from "../ui/dom";
import { Toasts } from "../ui/toast";
import { ENGLISH } from "../ui/translator";
import { AdvicePanel } from "./advice";
import { createHeader, createPasteBox } from "./chrome";
import { Grid } from "./grid";
import { Rows } from "./rows";

/**
 * The view of the helper, which gives advice on a Wordle that is played elsewhere. The player
 * enters words and their colours. Each edit sends all the rows to Python, whose `_sheet` trait says
 * what they mean.
 */
export class HelperView {
  readonly root = element("div", {
    class: "ww ww-helper",
    role: "group",
    "aria-label": "Wordle helper",
    tabindex: "-1",
  });
  private readonly body = element("div");
  private readonly problem = new LiveText(element("div", { class: "ww-problem", role: "status" }));
  private readonly spoken = new LiveText(
    element("div", { class: "ww-spoken", "aria-live": "polite" }),
  );
  private readonly toasts = new Toasts();
  private readonly rows = new Rows();
  private readonly entry = new Entry(ENGLISH, {
    takes: (key) => this.takes(key),
    onTyped: () => this.onTyped(),
    onSubmit: () => {},
    onStrangeLetter: (message) => this.toasts.show(message),
  });
  private readonly pasteBox = createPasteBox((text) => this.paste(text));
  private readonly dialog = new Dialog(ENGLISH, this.body, () => this.entry.focus());
  private readonly kernel: Kernel<HelperRequests>;
  private readonly grid: Grid;
  private readonly advice: AdvicePanel;
  /** Whether Python has yet to answer the last edit, so that its sheet may be behind the rows. */
  private isAhead = false;
  /** The alphabet, word length and limit that the grid was built for, as JSON. */
  private rulesDrawn = "";
  private closeReview = (): void => {};

  constructor(
    private readonly model: AnyModel<HelperTraits>,
    signal: AbortSignal,
  ) {
    this.kernel = new Kernel(ENGLISH, model, this.toasts, signal);
    this.grid = new Grid(this.sheet, {
      onCycle: (row, place) => this.cycle(row, place),
      onRetype: (row) => this.retype(this.rows.retyping === row ? null : row),
      onRemove: (row) => this.remove(row),
    });
    const actions = {
      choose: (letters: string[]) => this.choose(letters),
      newGame: () => this.newGame(),
      reveal: () => this.askForAdvice(),
      review: () => {
        this.closeReview = openReview(
          ENGLISH,
          this.dialog,
          this.kernel,
          this.sheet.alphabet,
          "review",
        );
      },
    };
    this.advice = new AdvicePanel(actions, () => this.entry.focus());
    this.body.append(
      this.entry.input,
      createHeader(model, this.kernel, this.dialog, actions.newGame, signal),
      element(
        "div",
        { class: "ww-sheet" },
        this.grid.root,
        this.problem.root,
        this.advice.root,
        this.pasteBox,
      ),
      createPrompt("Click, then type the words that you played", this.kernel.status.root),
      this.entry.keyboard.root,
    );
    this.root.append(this.body, this.dialog.root, this.toasts.root, this.spoken.root);
    this.entry.takeKeysIn(this.body, ".ww-paste");
    this.entry.input.addEventListener("input", () => bringIntoView(this.root, this.grid.root));
    this.body.addEventListener("paste", (event) => this.onPaste(event));
    this.follow();
    onChange(model, ["_sheet", "mode", "show_advice"], () => this.isAhead || this.follow(), signal);
  }

  private get sheet(): Sheet {
    return this.model.get("_sheet");
  }

  private get typed(): string[] {
    return this.entry.typing.rows[0];
  }

  /** Show Python's sheet: its rows, any problem with them, and the advice or the ending. */
  private follow(): void {
    const { rows, grid, problem, remark, ending } = this.sheet;
    this.isAhead = false;
    this.closeReview();
    this.followRules();
    this.rows.adopt(rows, grid);
    this.draw();
    this.problem.set([problem?.sentence, remark].filter(Boolean).join(" "));
    this.problem.root.toggleAttribute("data-mild", !problem);
    if (problem) this.advice.say(`Correct row ${problem.row + 1} to get advice.`);
    else if (ending) this.advice.showEnding(ending);
    else if (this.model.get("show_advice")) this.askForAdvice();
    else this.advice.offerToReveal();
  }

  /**
   * Rebuild the grid and the keyboard if the alphabet, the word length or the limit has changed. A
   * position that is set from Python may have another list, or another limit.
   */
  private followRules(): void {
    const { alphabet, length, most_rows } = this.sheet;
    const rules = JSON.stringify([alphabet, length, most_rows]);
    if (rules === this.rulesDrawn) return;
    this.rulesDrawn = rules;
    if (this.grid.root.matches(":focus-within")) this.entry.focus();
    this.grid.clear(this.sheet);
    this.entry.clear(alphabet, length);
    this.root.style.setProperty("--ww-letters", `${length}`);
  }

  /** Ask Python for advice, and show it unless the rows have changed meanwhile. */
  private askForAdvice(): void {
    const asked = this.sheet;
    this.advice.wait();
    this.kernel.ask("advice", {}, ({ result, error }) => {
      if (this.isAhead || this.sheet !== asked) return;
      if (result) this.advice.show(result);
      else this.advice.say(error);
    });
  }

  /**
   * Whether to type this key, after acting on the helper's own keys. A digit changes a tile's
   * colour, and Backspace in an empty row cancels a retyping or reopens the last row. An accent is
   * typed, but not a blank, since these words have been played already.
   */
  private takes(key: string): boolean {
    if (this.entry.isLetter(key)) return this.hasRoom();
    // The keys 1 to 9 are the first nine tiles, and 0 is the tenth.
    if (/^\d$/.test(key)) this.cycle(this.rows.current, (Number(key) || 10) - 1);
    else if (key === ENTER) this.refuseShortWord();
    else if (key !== BACKSPACE) return /^\p{M}/u.test(key);
    else if (this.typed.length) return true;
    else if (this.rows.retyping != null) this.retype(null);
    else this.reopenLastRow();
    return false;
  }

  /** Take the last row back for typing, without its last letter. Its colours are remembered. */
  private reopenLastRow(): void {
    const last = this.rows.all.at(-1);
    if (!last) return;
    this.remove(this.rows.all.length - 1, last.letters.slice(0, -1));
    this.rows.reopened = last.marks;
  }

  /** Put a word from the advice in the row being typed, if there is room. */
  private choose(letters: string[]): void {
    this.rows.reopened = undefined;
    if (this.hasRoom()) this.put(letters);
  }

  /** Clear the rows. If a game is under way, the player must confirm it first. */
  private newGame(): void {
    const begin = (): void => {
      this.retype(null);
      this.kernel.move("new_game", {}, {});
    };
    if (this.sheet.status !== "playing" || !this.rows.all.length) begin();
    else this.dialog.confirm("New game", "The rows that you entered will be cleared.", begin);
  }

  /** Say that a half-typed word is too short, and shake its row. */
  private refuseShortWord(): void {
    if (!this.typed.length) return;
    this.toasts.show("Not enough letters");
    this.grid.shake(this.rows.typingAt);
  }

  /** Whether there is a row to type in. */
  private hasRoom(): boolean {
    return this.rows.isOpen(this.sheet.most_rows);
  }

  /** Draw the typed letters, or enter the word as soon as it fills the row. */
  private onTyped(): void {
    if (!this.typed.length) this.rows.reopened = undefined;
    if (this.typed.length === this.sheet.length) this.put(this.typed);
    else this.draw();
  }

  /** Enter a whole word as a row, and send the rows to Python. */
  private put(letters: string[]): void {
    this.spoken.set(`Row ${this.rows.typingAt + 1}: ${letters.join("")}. Now set its colours.`);
    this.rows.put(letters);
    this.entry.typing.fill([]);
    this.send();
  }

  /** Give a tile its next colour and send the rows to Python, unless its row is being retyped. */
  private cycle(row: number, place: number): void {
    const mark = row === this.rows.retyping ? undefined : this.rows.cycle(row, place);
    if (!mark) return;
    this.spoken.set(`${this.rows.all[row]?.letters[place]} ${mark}`);
    this.grid.turn(row, place);
    this.send();
  }

  /** Start typing a row's word again or, given null, stop doing so. */
  private retype(row: number | null): void {
    this.rows.retyping = row;
    this.rows.reopened = undefined;
    this.entry.typing.fill([]);
    this.entry.focus();
    this.draw();
  }

  /** Delete a row, put `typed` in the row being typed, and send the rows to Python. */
  private remove(row: number, typed: string[] = []): void {
    this.rows.remove(row);
    this.entry.typing.fill(typed);
    this.entry.focus();
    this.send();
  }

  /** Whether a text has only letters and accents, apart from spaces around it. */
  private isOneWord(text: string): boolean {
    return [...text.trim()].every((each) => this.entry.isLetter(each) || /\p{M}/u.test(each));
  }

  /** Handle a paste anywhere in the helper. A single word is left to the browser. */
  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (this.isOneWord(text)) return; // it is typed, as a row or in the box
    event.preventDefault();
    this.paste(text);
  }

  /** Type a pasted word, or send any other text to Python to be read as a game. */
  private paste(text: string): void {
    this.entry.typing.fill([]);
    const onMade = (): void => {
      this.pasteBox.value = "";
    };
    if (this.isOneWord(text)) {
      for (const letter of text.trim()) this.entry.press(letter);
      onMade();
    } else this.unlessItLosesRows(text, () => this.kernel.move("paste", { text }, { onMade }));
  }

  /** Call `paste`, but have the player confirm it first if the text would replace their rows. */
  private unlessItLosesRows(text: string, paste: () => void): void {
    if (!this.rows.all.length) paste();
    else
      this.kernel.ask("replaces_rows", { text }, ({ result, error }) => {
        if (error !== undefined) this.toasts.show(error);
        else if (!result) paste();
        else this.dialog.confirm("Paste", "The rows that you entered will be replaced.", paste);
      });
  }

  /** Draw the edited rows at once, and send them all to Python. */
  private send(): void {
    this.isAhead = true;
    this.advice.wait();
    this.draw();
    const follow = (): void => this.follow();
    this.kernel.move("rows", { text: this.rows.text }, { onMade: follow, onRefused: follow });
  }

  private draw(): void {
    this.grid.draw(this.rows, this.entry.labels[0], this.sheet.problem?.row);
    this.entry.keyboard.colour(this.rows.keys);
  }
}
