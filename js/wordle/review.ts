import { labelsOf } from "../board/alphabet";
import type { ReviewPanel, Snapshot } from "../host/protocol";
import { element } from "../ui/dom";
import { createTile } from "../ui/tile";

export function reviewContent(review: ReviewPanel, snapshot: Snapshot): HTMLElement[] {
  const rows = snapshot.rows.map(({ letters, marks }, index) => {
    const tiles = labelsOf(snapshot.alphabet, letters).map((label, at) =>
      createTile(label, marks[at]),
    );
    const cells = [
      element("div", { class: "ww-row", dir: snapshot.alphabet.direction }, ...tiles),
      ...(review.figures[index] ?? []),
    ];
    return element("tr", {}, ...cells.map((cell) => element("td", {}, cell)));
  });
  const header = element("tr", {}, ...review.header.map((name) => element("th", {}, name)));
  const table = element("table", { class: "ww-review" }, header, ...rows);
  table.style.setProperty("--ww-length", `${snapshot.length}`);
  return [
    element("div", {}, review.caption),
    table,
    element("p", { class: "ww-note" }, review.note),
  ];
}
