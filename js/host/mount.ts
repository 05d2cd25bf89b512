import type { AnyModel, Render } from "@anywidget/types";
import { shieldFromNotebook } from "./hostKeys";
import { coverStaticCopy } from "./staticCopy";
import { followTheme, type Look } from "./theme";
import "../ui/theme.css";
import "../ui/tile.css";
import "../ui/panels.css";
import "../ui/preferences.css";

type View<Traits extends Look> = new (
  model: AnyModel<Traits>,
  signal: AbortSignal,
) => { root: HTMLElement };

/** What anywidget loads. The signal fires when the view is removed. */
export function mount<Traits extends Look>(View: View<Traits>): { render: Render<Traits> } {
  return {
    render({ model, el }) {
      const lifetime = new AbortController();
      const { root } = new View(model, lifetime.signal);
      root.classList.add("tex2jax_ignore", "mathjax_ignore");
      el.append(root, coverStaticCopy(model as AnyModel, root, lifetime.signal));
      followTheme(root, model as AnyModel<Look>, lifetime.signal);
      shieldFromNotebook(root, lifetime.signal);
      return () => lifetime.abort();
    },
  };
}
