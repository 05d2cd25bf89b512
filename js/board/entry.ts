import type { Keys } from "../host/protocol";
import type { Translator } from "../ui/translator";
import { labelsOf, lettersOf } from "./alphabet";
import { BACKSPACE, createInput, ENTER } from "./input";
import { Keyboard } from "./keyboard";
import { BLANK, Typing } from "./typing";

/** What an `Entry` asks and tells the view that owns it. */
type Listener = {
  /** Whether this key should be typed. It is called first, so the view may act on a key itself. */
  takes: (key: string) => boolean;
  onTyped: () => void;
  onSubmit: (word: string) => void;
  /** Called with a message for the player when a letter is not in the game's alphabet. */
  onStrangeLetter: (message: string) => void;
};

/** Turns keys from the real and the on-screen keyboard into a typed word. It draws no tile. */
export class Entry {
  readonly input = createInput(this.t.phrase("Type your guess"), (key) => this.press(key));
  readonly keyboard = new Keyboard(this.t, (key) => this.press(key));
  readonly typing = new Typing((word) => this.listener.onSubmit(word));
  private alphabet!: Keys;

  constructor(
    private readonly t: Translator,
    private readonly listener: Listener,
  ) {}

  /** The text of the tiles typed in the current row, and of those typed ahead for the next. */
  get labels(): [current: string[], next: string[]] {
    const [current, next] = this.typing.rows;
    return [labelsOf(this.alphabet, current), labelsOf(this.alphabet, next)];
  }

  /** Forget what was typed, and lay out the keyboard for a new game. */
  clear(alphabet: Keys, length: number): void {
    this.alphabet = alphabet;
    this.keyboard.clear(alphabet.rows);
    this.typing.clear(length);
  }

  /**
   * Focus the hidden input when the player clicks or types a letter anywhere in `area`, except in
   * elements that match the selector `controls`.
   */
  takeKeysIn(area: HTMLElement, controls: string): void {
    // A clicked key must not take the focus, or Enter would press it again.
    area.addEventListener("mousedown", (event) => {
      if (event.button !== 0 || (event.target as Element).closest(controls)) return;
      event.preventDefault();
      this.focus();
    });
    area.addEventListener("keydown", ({ key, target }) => {
      if (this.isLetter(key) && !(target as Element).closest(controls)) this.focus();
    });
  }

  /** Whether a key's name is a letter of any language, or a digit or sign that has a tile here. */
  isLetter(key: string): boolean {
    return /^\p{L}\p{M}*$/u.test(key) || lettersOf(this.alphabet, key).length > 0;
  }

  focus(): void {
    this.input.focus({ preventScroll: true });
  }

  /** Handle ENTER, BACKSPACE or one character, from either keyboard. */
  press(typed: string): void {
    if (!this.listener.takes(typed)) return;
    const keys = this.keysFor(typed);
    for (const key of keys) this.typing.press(key);
    if (!keys.length && /\p{L}/u.test(typed)) {
      this.listener.onStrangeLetter(
        this.t.phrase("There is no {letter} in this game", { letter: typed }),
      );
    }
    this.listener.onTyped();
  }

  /** The keys to give `Typing` for one key press: none if it means nothing in this alphabet. */
  private keysFor(typed: string): string[] {
    if (typed === ENTER || typed === BACKSPACE) return [typed];
    if ([" ", "_"].includes(typed) && !this.isLetter(typed)) return [BLANK];
    if (!/^\p{M}/u.test(typed)) return lettersOf(this.alphabet, typed);
    // Some keyboards send an accent (\p{M}) after its letter, so replace that letter: e becomes é.
    const marked = lettersOf(this.alphabet, `${this.typing.lastLetter}${typed}`.normalize());
    return marked.length ? [BACKSPACE, ...marked] : [];
  }
}
