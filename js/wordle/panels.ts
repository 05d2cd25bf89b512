import type { Kernel } from "../host/kernel";
import type { Snapshot, WordleRequests } from "../host/protocol";
import type { Dialog } from "../ui/dialog";
import { type Child, element } from "../ui/dom";
import type { Toasts } from "../ui/toast";
import { reviewContent } from "./review";
import { statisticsContent } from "./statistics";

type Questions = WordleRequests["questions"];

/** The dialogs about games that have been played. */
export class Panels {
  /** Closes a panel about a game that has left the board. */
  closeThoseOfLastGame = (): void => {};

  constructor(
    private readonly dialog: Dialog,
    private readonly kernel: Kernel<WordleRequests>,
    private readonly toasts: Toasts,
  ) {}

  openReview(snapshot: Snapshot): void {
    this.closeThoseOfLastGame = this.openWhenReady(
      "Review",
      "review",
      "Comparing with perfect play…",
      (review) => reviewContent(review, snapshot),
    );
  }

  openStatistics(snapshot: Snapshot): void {
    this.openWhenReady("Statistics", "stats", "Counting…", (statistics) =>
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
      this.closeThoseOfLastGame = this.dialog.open(
        "Share",
        element("p", {}, "Copy this text:"),
        box,
      );
      box.focus();
      box.select();
    }
  }

  private openWhenReady<Type extends "review" | "stats">(
    title: string,
    request: Type,
    meanwhile: string,
    draw: (result: Questions[Type]["result"]) => Child[],
  ): () => void {
    const body = element("div", { "aria-live": "polite" }, meanwhile);
    const close = this.dialog.open(title, body);
    this.kernel.ask(request, {}, ({ result, error }) => {
      body.replaceChildren(...(result ? draw(result) : [error ?? ""]));
    });
    return close;
  }
}
