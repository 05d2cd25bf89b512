import type { AnyModel, Render } from "@anywidget/types";
import { shieldFromNotebook } from "./hostKeys";
import { followTheme, type Look } from "./theme";
import "./theme.css";
import "./tile.css";
import "./panels.css";
import "./preferences.css";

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
      el.append(root);
      followTheme(root, model as AnyModel<Look>, lifetime.signal);
      shieldFromNotebook(root, lifetime.signal);
      return () => lifetime.abort();
    },
  };
}
