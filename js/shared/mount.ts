import type { AnyModel, Render } from "@anywidget/types";
import { element } from "./dom";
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

/** For exports, Python may have put a static copy beside this view. */
function hidingStandIn(model: AnyModel): HTMLStyleElement {
  return element("style", {}, `.${CSS.escape(model.get("_stand_in_class"))} { display: none }`);
}

/** What anywidget loads. The signal fires when the view is removed. */
export function mount<Traits extends Look>(View: View<Traits>): { render: Render<Traits> } {
  return {
    render({ model, el }) {
      const lifetime = new AbortController();
      const { root } = new View(model, lifetime.signal);
      el.append(root, hidingStandIn(model as AnyModel));
      followTheme(root, model as AnyModel<Look>, lifetime.signal);
      shieldFromNotebook(root, lifetime.signal);
      return () => lifetime.abort();
    },
  };
}
