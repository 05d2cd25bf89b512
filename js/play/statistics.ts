import type { StatsPage, StatsPanel } from "../host/protocol";
import { choice } from "../ui/controls";
import { element } from "../ui/dom";

type Kind = keyof StatsPanel;

function draw({ figures, distribution }: StatsPage): HTMLElement[] {
  const most = Math.max(1, ...distribution.map(([, games]) => games));
  const cells = figures.map(([name, value]) =>
    element("div", {}, element("b", {}, value.toLocaleString("en")), ` ${name}`),
  );
  const bars = distribution.map(([guesses, games]) => {
    const bar = element("span", games ? { "data-state": "correct" } : {}, `${games}`);
    bar.style.width = `${(100 * games) / most}%`;
    const label = `Won in ${guesses}: ${games}`;
    return element("div", { class: "ww-bar", role: "img", "aria-label": label }, `${guesses}`, bar);
  });
  return [
    element("div", { class: "ww-figures" }, ...cells),
    element("b", {}, "Guesses to win"),
    ...bars,
  ];
}

export function statisticsContent(statistics: StatsPanel, first: Kind): HTMLElement[] {
  const body = element("div");
  function show(kind: Kind): void {
    kinds.show(kind);
    body.replaceChildren(...draw(statistics[kind]));
  }
  const kinds = choice<Kind>("Games", "", { daily: "Daily", random: "Random" }, show);
  show(first);
  return [kinds.root, body];
}
