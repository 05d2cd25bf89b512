import type { Reply } from "../host/kernel";
import type { Keys, ReviewPanel, Tiles } from "../host/protocol";
import { type Dialog, waitingBody } from "../ui/dialog";
import { button, element } from "../ui/dom";
import { createTile } from "../ui/tile";
import { labelsOf } from "./alphabet";

type Reviewer<Type> = {
  ask(type: Type, fields: object, onReply: (reply: Reply<ReviewPanel>) => void): void;
};

type TryAgain = (move: number) => void;

/** With `tryAgain`, each move has a button for it. Returns a way to close the panel. */
export function openReview<Type extends string>(
  dialog: Dialog,
  kernel: Reviewer<NoInfer<Type>>,
  alphabet: Keys,
  request: Type,
  tryAgain?: TryAgain,
): () => void {
  const body = waitingBody("Comparing with best play…");
  const close = dialog.open("Review", body);
  kernel.ask(request, {}, ({ result, error }) => {
    body.replaceChildren(result ? reviewContent(result, alphabet, tryAgain) : error);
  });
  return close;
}

export function reviewedRow({ letters, marks }: Tiles, alphabet: Keys): HTMLElement {
  const row = labelsOf(alphabet, letters).map((label, at) => createTile(label, marks[at]));
  return element("div", { class: "ww-row", dir: alphabet.direction }, ...row);
}

function reviewContent(review: ReviewPanel, alphabet: Keys, tryAgain?: TryAgain): HTMLElement {
  const tiles = (row: Tiles): HTMLElement => reviewedRow(row, alphabet);
  const [, ...names] = review.header;
  const moves = review.moves.map(({ row, figures, detail }, move) =>
    element(
      "li",
      {},
      tiles(row),
      element(
        "div",
        { class: "ww-verdict" },
        ...figures.map((figure, at) =>
          element("span", {}, element("small", {}, `${names[at]} `), element("b", {}, figure)),
        ),
      ),
      element(
        "div",
        { class: "ww-note" },
        detail,
        tryAgain ? button({ class: "ww-try" }, () => tryAgain(move), "Try again from here") : "",
      ),
    ),
  );
  const bestPlay = review.best_play.length ? [element("p", {}, element("b", {}, "Best play"))] : [];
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
