import type { Kernel } from "../host/kernel";
import type { BoardWidgetRequests, Outline } from "../host/protocol";
import { type Dialog, waitingBody } from "../ui/dialog";
import { share } from "../ui/share";
import type { Toasts } from "../ui/toast";
import type { Translator } from "../ui/translator";
import { statisticsContent } from "./statistics";
import { transferButtons } from "./transfer";

/** Opens the dialogs about games that have been played: the statistics, and a result to share. */
export class Panels {
  /**
   * Closes the last panel that was opened about one game. It is called when that game leaves the
   * board, and whoever opens such a panel sets it.
   */
  closeThoseOfLastGame = (): void => {};

  constructor(
    private readonly t: Translator,
    private readonly dialog: Dialog,
    private readonly kernel: Kernel<BoardWidgetRequests>,
    private readonly toasts: Toasts,
  ) {}

  /** Open the statistics, at the page for this game's kind: daily or random. */
  openStatistics({ number }: Outline): void {
    const body = waitingBody(this.t.phrase("Counting…"));
    const count = (): void =>
      this.kernel.ask("stats", {}, ({ result, error }) => {
        const kind = number == null ? "random" : "daily";
        body.replaceChildren(...(result ? statisticsContent(this.t, result, kind) : [error]));
      });
    this.dialog.open(
      this.t.phrase("Statistics"),
      body,
      ...transferButtons(this.t, this.kernel, count),
    );
    count();
  }

  /** Copy a result to the clipboard, or else show it in a dialog. */
  async share(text: string): Promise<void> {
    const close = await share(this.t, text, this.toasts, this.dialog);
    if (close) this.closeThoseOfLastGame = close;
  }
}
