import type { Dialog } from "../shared/dialog";
import { type Child, element } from "../shared/dom";
import type { Kernel } from "../shared/kernel";
import type { Toasts } from "../shared/toast";
import { type Review, reviewContent } from "./review";
import type { Snapshot } from "./snapshot";
import { type Statistics, statisticsContent } from "./statistics";

/** The dialogs about games that have been played. */
export class Panels {
  constructor(
    private readonly dialog: Dialog,
    private readonly kernel: Kernel,
    private readonly toasts: Toasts,
  ) {}

  openReview(snapshot: Snapshot): void {
    this.openWhenReady<Review>("Review", "review", "Comparing with perfect play…", (review) =>
      reviewContent(review, snapshot),
    );
  }

  openStatistics(snapshot: Snapshot): void {
    this.openWhenReady<Statistics>("Statistics", "stats", "Counting…", (statistics) =>
      statisticsContent(statistics, snapshot.number === null ? "random" : "daily"),
    );
  }

  async share(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.toasts.show("Copied to the clipboard");
    } catch {
      const rows = `${text.split("\n").length}`;
      const attributes = { class: "ww-share", readonly: "", rows, "aria-label": "Your result" };
      const box = element("textarea", attributes, text);
      this.dialog.open("Share", element("p", {}, "Copy this text:"), box);
      box.focus();
      box.select();
    }
  }

  closeThoseOfLastGame(): void {
    for (const title of ["Review", "Share"]) this.dialog.closeIfTitled(title);
  }

  private openWhenReady<Result>(
    title: string,
    request: string,
    meanwhile: string,
    draw: (result: Result) => Child[],
  ): void {
    const body = element("div", { "aria-live": "polite" }, meanwhile);
    this.dialog.open(title, body);
    this.kernel.request<Result>(request, {}, ({ result, error }) => {
      body.replaceChildren(...(result ? draw(result) : [error ?? ""]));
    });
  }
}
