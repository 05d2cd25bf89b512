import type { AnyModel, Render } from "@anywidget/types";
import { element } from "../ui/dom";
import { shieldFromNotebook } from "./hostKeys";
import { followTheme, type Look } from "./theme";
import "../ui/theme.css";
import "../ui/tile.css";
import "../ui/panels.css";
import "../ui/preferences.css";

type View<Traits extends Look> = new (
  model: AnyModel<Traits>,
  signal: AbortSignal,
) => { root: HTMLElement };

/** For exports, Python puts a static copy beside this view. */
function hidingStaticCopy(model: AnyModel): HTMLStyleElement {
  const copy = `.${CSS.escape(model.get("_static_copy_class"))}`;
  return element("style", {}, `${copy},.jp-OutputArea-child:has(${copy}){display:none!important}`);
}

/** What anywidget loads. The signal fires when the view is removed. */
export function mount<Traits extends Look>(View: View<Traits>): { render: Render<Traits> } {
  return {
    render({ model, el }) {
      const lifetime = new AbortController();
      const { root } = new View(model, lifetime.signal);
      root.classList.add("tex2jax_ignore", "mathjax_ignore");
      el.append(root, hidingStaticCopy(model as AnyModel));
      followTheme(root, model as AnyModel<Look>, lifetime.signal);
      shieldFromNotebook(root, lifetime.signal);
      return () => lifetime.abort();
    },
  };
}
