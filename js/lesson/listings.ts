import type { Listing, ScorerStep } from "../host/protocol";
import { element, scrollWithin } from "../ui/dom";

/** Shows the source of the learner's functions, with line numbers and the current line marked. */
export class Listings {
  readonly root = element("div", {
    class: "ww-listings",
    role: "group",
    "aria-label": "Your code",
    tabindex: "0",
  });

  /**
   * Draw the source at this step, and scroll to its line. `look` says whether this is the step that
   * goes wrong, and whether to label the lines that never ran.
   */
  draw(
    listings: Listing[],
    step: ScorerStep,
    look: { isAtFault: boolean; showsNotRun: boolean },
  ): void {
    const drawn = listings.map(({ first_line, lines, not_run }, listing) => {
      const rows = lines.map((text, at) => {
        const number = first_line + at;
        const isCurrent = listing === step.listing && step.lines.includes(number);
        const code = element("span", {}, text);
        code.style.setProperty("--ww-indent", `${text.length - text.trimStart().length + 2}ch`);
        const row = element(isCurrent ? "mark" : "div", {}, element("i", {}, `${number}`), code);
        if (look.showsNotRun && not_run.includes(number))
          code.append(" ", element("small", {}, "← never ran"));
        row.toggleAttribute("data-blank", text === "");
        return row;
      });
      return element("div", {}, ...rows);
    });
    this.root.toggleAttribute("data-fault", look.isAtFault);
    this.root.replaceChildren(...drawn);
    scrollWithin(this.root, this.root.querySelector("mark"));
  }
}
