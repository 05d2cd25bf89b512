import type { Keys } from "../host/protocol";
import type { Translator } from "../ui/translator";
import { labelsOf, lettersOf } from "./alphabet";
import { BACKSPACE, createInput, ENTER } from "./input";
import { Keyboard } from "./keyboard";
import { BLANK, Typing } from "./typing";

type Listener = {
  /** Hears every key first, and returns whether there is a row to type it in. */
  takes: (key: string) => boolean;
  onTyped: () => void;
  onSubmit: (word: string) => void;
  onStrangeLetter: (message: string) => void;
};

/** Both keyboards, the real and the drawn, and the word that they spell. It draws no tile. */
export class Entry {
  readonly input = createInput(this.t.phrase("Type your guess"), (key) => this.press(key));
  readonly keyboard = new Keyboard(this.t, (key) => this.press(key));
  readonly typing = new Typing((word) => this.listener.onSubmit(word));
  private alphabet!: Keys;

  constructor(
    private readonly t: Translator,
    private readonly listener: Listener,
  ) {}

  get labels(): [current: string[], next: string[]] {
    const [current, next] = this.typing.rows;
    return [labelsOf(this.alphabet, current), labelsOf(this.alphabet, next)];
  }

  clear(alphabet: Keys, length: number): void {
    this.alphabet = alphabet;
    this.keyboard.clear(alphabet.rows);
    this.typing.clear(length);
  }

  /** A click or a letter anywhere in `area` goes to the row, but for the controls named. */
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

  private keysFor(typed: string): string[] {
    if (typed === ENTER || typed === BACKSPACE) return [typed];
    if ([" ", "_"].includes(typed) && !this.isLetter(typed)) return [BLANK];
    if (!/^\p{M}/u.test(typed)) return lettersOf(this.alphabet, typed);
    // Some keyboards send a mark after its letter, which then has to be typed again.
    const marked = lettersOf(this.alphabet, `${this.typing.lastLetter}${typed}`.normalize());
    return marked.length ? [BACKSPACE, ...marked] : [];
  }
}
