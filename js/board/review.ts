import type { Reply } from "../host/kernel";
import type { Keys, ReviewPanel, Tiles } from "../host/protocol";
import { type Dialog, waitingBody } from "../ui/dialog";
import { button, element } from "../ui/dom";
import { createTile } from "../ui/tile";
import type { Translator } from "../ui/translator";
import { labelsOf } from "./alphabet";

/** The part of a `Kernel` that can ask Python for a review. */
type Reviewer<Type> = {
  ask(type: Type, fields: object, onReply: (reply: Reply<ReviewPanel>) => void): void;
};

/** Lets the player try another word in place of a move, which is counted from 0. */
type TryAgain = (move: number) => void;

/**
 * Open the panel that compares a game's moves with best play, and ask Python for its content with
 * `request`. With `tryAgain`, each move has a button for it. Returns a function that closes the
 * panel.
 */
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

/** Build a row of coloured tiles that will not change, for a panel. */
export function reviewedRow(t: Translator, { letters, marks }: Tiles, alphabet: Keys): HTMLElement {
  const row = labelsOf(alphabet, letters).map((label, at) => createTile(t, label, marks[at]));
  return element("div", { class: "ww-row", dir: alphabet.direction }, ...row);
}

/** Build the body of a review: each move with its figures, and then the rows of best play. */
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
