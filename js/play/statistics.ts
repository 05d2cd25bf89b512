import type { StatsPage, StatsPanel } from "../host/protocol";
import { choice } from "../ui/controls";
import { element } from "../ui/dom";
import type { Translator } from "../ui/translator";

type Kind = keyof StatsPanel;

/** Build one page of statistics: its figures, and a bar chart of the guesses that wins took. */
function draw(t: Translator, { figures, distribution }: StatsPage): HTMLElement[] {
  const most = Math.max(1, ...distribution.map(([, games]) => games));
  const cells = figures.map(([name, value]) =>
    element("div", {}, element("b", {}, t.number(value)), ` ${name}`),
  );
  const bars = distribution.map(([guesses, games]) => {
    const bar = element("span", games ? { "data-state": "correct" } : {}, `${games}`);
    bar.style.width = `${(100 * games) / most}%`;
    const label = t.phrase("Won in {guesses}: {games}", { guesses, games });
    return element("div", { class: "ww-bar", role: "img", "aria-label": label }, `${guesses}`, bar);
  });
  return [
    element("div", { class: "ww-figures" }, ...cells),
    element("b", {}, t.phrase("Guesses to win")),
    ...bars,
  ];
}

/** Build the statistics, with a choice between daily and random games that starts at `first`. */
export function statisticsContent(
  t: Translator,
  statistics: StatsPanel,
  first: Kind,
): HTMLElement[] {
  const body = element("div");
  function show(kind: Kind): void {
    kinds.show(kind);
    body.replaceChildren(...draw(t, statistics[kind]));
  }
  const kinds = choice<Kind>(
    t.phrase("Games"),
    "",
    { daily: t.phrase("Daily"), random: t.phrase("Random") },
    show,
  );
  show(first);
  return [kinds.root, body];
}
