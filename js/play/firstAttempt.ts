import { openReview, reviewedRow } from "../board/review";
import type { Kernel } from "../host/kernel";
import type { BoardWidgetRequests, FirstAttempt, Keys } from "../host/protocol";
import { type Dialog, waitingBody } from "../ui/dialog";
import { button, element } from "../ui/dom";
import type { Translator } from "../ui/translator";

/** Open a panel that shows the player's first attempt at the daily that they are replaying. */
export function openFirstAttempt(
  t: Translator,
  dialog: Dialog,
  kernel: Kernel<BoardWidgetRequests>,
  alphabet: Keys,
  share: (texts: string[][]) => void,
): void {
  /** Build the panel's body: each board's rows, and buttons to share or review the attempt. */
  function content({ caption, boards, share: texts }: FirstAttempt): HTMLElement {
    const ask = (): unknown => openReview(t, dialog, kernel, alphabet, "first_review");
    const actions = [button({ class: "ww-button" }, () => share(texts), t.phrase("Share"))];
    if (boards.length === 1 && boards[0]?.length)
      actions.push(button({ class: "ww-button" }, ask, t.phrase("Review")));
    const grids = boards.map((rows) =>
      element("div", { class: "ww-attempt" }, ...rows.map((row) => reviewedRow(t, row, alphabet))),
    );
    const root = element(
      "div",
      { class: "ww-review" },
      element("p", {}, caption),
      element("div", { class: "ww-best-play" }, ...grids),
      element("div", { class: "ww-actions" }, ...(texts.length ? actions : [])),
    );
    root.style.setProperty("--ww-length", `${boards[0]?.[0]?.letters.length}`);
    return root;
  }
  const body = waitingBody(t.phrase("Looking it up…"));
  dialog.open(t.phrase("First attempt"), body);
  kernel.ask("first_attempt", {}, ({ result, error }) => {
    body.replaceChildren(result ? content(result) : error);
  });
}
