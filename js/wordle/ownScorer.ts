import type { Board } from "../board/board";
import type { ScorerNotes } from "../host/protocol";
import { element } from "../ui/dom";

/** What a learner's own scorer did: a line under the board, and a mark on each wrong tile. */
export class OwnScorer {
  readonly root = element("div", { class: "ww-scorer", role: "status" });
  private note = "";

  draw({ wrong, note }: ScorerNotes, board: Board): void {
    for (const [row, places] of wrong.entries()) {
      for (const [place, tile] of board.rows[row]?.tiles.entries() ?? [])
        tile.root.toggleAttribute("data-wrong", places.includes(place));
    }
    if (note === this.note) return;
    this.note = note;
    const parts = note.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));
    this.root.replaceChildren(...parts);
  }
}
