import type { Reply } from "../host/kernel";
import type { Keys, ReviewPanel, Tiles } from "../host/protocol";
import { type Dialog, waitingBody } from "../ui/dialog";
import { button, element } from "../ui/dom";
import { createTile } from "../ui/tile";
import type { Translator } from "../ui/translator";
import { labelsOf } from "./alphabet";

type Reviewer<Type> = {
  ask(type: Type, fields: object, onReply: (reply: Reply<ReviewPanel>) => void): void;
};

type TryAgain = (move: number) => void;

/** With `tryAgain`, each move has a button for it. Returns a way to close the panel. */
export function openReview<Type extends string>(
  t: Translator,
  dialog: Dialog,
  kernel: Reviewer<NoInfer<Type>>,
  alphabet: Keys,
  request: Type,
  tryAgain?: TryAgain,
): () => void {
  const body = waitingBody(t.phrase("Comparing with best play…"));
  const close = dialog.open(t.phrase("Review"), body);
  kernel.ask(request, {}, ({ result, error }) => {
    body.replaceChildren(result ? reviewContent(t, result, alphabet, tryAgain) : error);
  });
  return close;
}

export function reviewedRow(t: Translator, { letters, marks }: Tiles, alphabet: Keys): HTMLElement {
  const row = labelsOf(alphabet, letters).map((label, at) => createTile(t, label, marks[at]));
  return element("div", { class: "ww-row", dir: alphabet.direction }, ...row);
}

function reviewContent(
  t: Translator,
  review: ReviewPanel,
  alphabet: Keys,
  tryAgain?: TryAgain,
): HTMLElement {
  const tiles = (row: Tiles): HTMLElement => reviewedRow(t, row, alphabet);
  const moves = review.moves.map(({ row, figures, detail }, move) =>
    element(
      "li",
      {},
      tiles(row),
      element(
        "div",
        { class: "ww-verdict" },
        ...figures.map(([name, figure]) =>
          element("span", {}, element("small", {}, `${name} `), element("b", {}, figure)),
        ),
      ),
      element(
        "div",
        { class: "ww-note" },
        detail,
        tryAgain
          ? button({ class: "ww-try" }, () => tryAgain(move), t.phrase("Try again from here"))
          : "",
      ),
    ),
  );
  const bestPlay = review.best_play.length
    ? [element("p", {}, element("b", {}, t.phrase("Best play")))]
    : [];
  const body = element(
    "div",
    { class: "ww-review" },
    element("div", {}, review.caption),
    element("ol", {}, ...moves),
    ...bestPlay,
    element("div", { class: "ww-best-play" }, ...review.best_play.map(tiles)),
    element("p", { class: "ww-note" }, review.note),
  );
  body.style.setProperty("--ww-length", `${review.moves[0]?.row.letters.length}`);
  return body;
}
