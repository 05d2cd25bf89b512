import type { ClockState } from "../host/protocol";
import { element } from "../ui/dom";
import type { Translator } from "../ui/translator";

/** Draws the countdown. Python keeps the time, and says when it is up. */
export class Clock {
  private readonly bar = element("span");
  private readonly figure = element("b");
  readonly root = element(
    "div",
    { class: "ww-clock", role: "timer", "aria-label": this.t.phrase("Time left") },
    element("div", {}, this.bar),
    this.figure,
  );
  private timer: number | undefined;
  private deadline = 0;

  constructor(private readonly t: Translator) {}

  /**
   * Show the time left, and count it down if the clock is running. An untimed game has no clock.
   */
  set({ seconds, left }: ClockState): void {
    this.stop();
    this.root.hidden = seconds == null;
    if (seconds == null) return;
    const began = performance.now();
    this.deadline = began + 1000 * (left ?? 0);
    const draw = (): void => {
      const now = left == null ? seconds : left - (performance.now() - began) / 1000;
      const shown = Math.max(0, Math.min(now, seconds));
      this.figure.textContent = this.t.phrase("{seconds} s", { seconds: `${Math.ceil(shown)}` });
      this.bar.style.width = `${(100 * shown) / seconds}%`;
      if (shown === 0) this.stop();
    };
    if (left) this.timer = setInterval(draw, 100);
    draw();
  }

  /** The milliseconds left, or 0 if Python's clock is not running. */
  msLeft(): number {
    return Math.max(0, Math.round(this.deadline - performance.now()));
  }

  /** Stop redrawing the countdown. */
  stop(): void {
    clearInterval(this.timer);
  }
}
