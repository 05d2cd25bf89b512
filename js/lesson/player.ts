import { element, repeatingButton } from "../ui/dom";

/** How the player reads and changes the lesson's step, which runs from 0 to `last()`. */
type Steps = { current: () => number; last: () => number; goTo: (step: number) => void };

/** The controls that step through a lesson: reset, back, play and next, as buttons and as keys. */
export class Player {
  readonly root = element("div", { class: "ww-actions" });
  private readonly buttons: Record<"reset" | "back" | "play" | "next", HTMLButtonElement>;
  private timer: number | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly stepMs: number,
  ) {
    const control = (label: string, key: string, style = ""): HTMLButtonElement =>
      repeatingButton(
        { class: `ww-button ${style}`, title: `Key: ${key}` },
        () => this.press(key),
        label,
      );
    this.buttons = {
      reset: control("Reset", "Home"),
      back: control("Back", "ArrowLeft"),
      play: control("Play", "p"),
      next: control("Next", "ArrowRight", "ww-primary"),
    };
    this.root.append(...Object.values(this.buttons));
  }

  /** Step, play or pause as this key says. Returns whether the key means anything here. */
  press(key: string): boolean {
    const now = this.steps.current();
    const target = { Home: 0, ArrowLeft: now - 1, ArrowRight: now + 1, End: Infinity }[key];
    if (target !== undefined) {
      this.pause();
      this.steps.goTo(Math.max(0, Math.min(target, this.steps.last())));
    } else if (key === "p" || key === " ") {
      if (this.timer === undefined) this.play();
      else this.pause();
    } else return false;
    return true;
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.draw();
  }

  /**
   * Update the buttons for the current step. They use `ariaDisabled`, since `disabled` would drop
   * the focus and hand the next key to the notebook.
   */
  draw(): void {
    const { reset, back, play, next } = this.buttons;
    reset.ariaDisabled = back.ariaDisabled = `${this.steps.current() === 0}`;
    next.ariaDisabled = `${this.isAtEnd()}`;
    play.textContent = this.timer === undefined ? "Play" : "Pause";
  }

  /** Take a step now and then one every `stepMs`, until the end. From the end, start again. */
  private play(): void {
    const advance = (): void => {
      this.steps.goTo(this.isAtEnd() ? 0 : this.steps.current() + 1);
      if (this.isAtEnd()) this.pause();
    };
    this.timer = setInterval(() => (this.isAtEnd() ? this.pause() : advance()), this.stepMs);
    advance();
    this.draw();
  }

  private isAtEnd(): boolean {
    return this.steps.current() >= this.steps.last();
  }
}
