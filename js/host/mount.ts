import type { AnyModel, Render } from "@anywidget/types";
import { Translator } from "../ui/translator";
import { shieldFromNotebook } from "./hostKeys";
import { onChange } from "./model";
import { coverStaticCopy } from "./staticCopy";
import { clearHostBackground, followTheme, type Look } from "./theme";
import "../ui/theme.css";
import "../ui/tile.css";
import "../ui/panels.css";
import "../ui/preferences.css";

/** What `mount` needs of a widget's view. */
interface View {
  root: HTMLElement;
  /** Carry on from a view in another language, which is about to leave the page. */
  takeOver?(previous: this): void;
}
type ViewClass<Traits extends Look> = new (
  model: AnyModel<Traits>,
  signal: AbortSignal,
  t: Translator,
) => View;

/**
 * Wrap a view class as the object that anywidget loads. When the language changes, a new view
 * replaces the old. A view's signal fires when it is removed or replaced.
 */
export function mount<Traits extends Look>(View: ViewClass<Traits>): { render: Render<Traits> } {
  return {
    render({ model, el }) {
      const lifetime = new AbortController();
      el.append(clearHostBackground());
      let shown = show(View, model, el);
      const followLanguage = (): void => {
        if (translatorOf(model as AnyModel).language === shown.language) return;
        const previous = shown;
        shown = show(View, model, el);
        shown.view.takeOver?.(previous.view);
        previous.remove();
      };
      onChange(model as AnyModel, ["_translations"], followLanguage, lifetime.signal);
      return () => {
        lifetime.abort();
        shown.remove();
      };
    },
  };
}

/** A translator for the model's current language, or for English if it has no translations. */
function translatorOf(model: AnyModel): Translator {
  return new Translator(model.get("_translations"));
}

/** Build a view and add it to `host`. Returns it with its language and a function to remove it. */
function show<Traits extends Look>(
  View: ViewClass<Traits>,
  model: AnyModel<Traits>,
  host: HTMLElement,
): { view: View; language: string; remove: () => void } {
  const lifetime = new AbortController();
  const t = translatorOf(model as AnyModel);
  const view = new View(model, lifetime.signal, t);
  const { root } = view;
  const cover = coverStaticCopy(model as AnyModel, root, t, lifetime.signal);
  root.lang = t.language;
  // Keep MathJax from typesetting the widget's text.
  root.classList.add("tex2jax_ignore", "mathjax_ignore");
  host.append(root, cover);
  followTheme(root, model as AnyModel<Look>, lifetime.signal);
  shieldFromNotebook(root, lifetime.signal);
  function remove(): void {
    lifetime.abort();
    root.remove();
    cover.remove();
  }
  return { view, language: t.language, remove };
}
