import type { AnyModel } from "@anywidget/types";
import { onChange } from "../host/model";
import type { Mode } from "../host/protocol";
import type { Look } from "../host/theme";
import { type Control, choice, menu, toggle } from "../ui/controls";
import type { Dialog } from "../ui/dialog";
import { element } from "../ui/dom";
import { languageTag, type Translator } from "../ui/translator";

/** The part of a `Kernel` that saves a setting. */
type Chooser = { choose(name: string, value: unknown, onRefused: () => void): void };

/** Build the settings rows for the theme and high contrast, which keep in step with the model. */
export function lookSettings(
  t: Translator,
  model: AnyModel<Look>,
  kernel: Chooser,
  signal: AbortSignal,
): HTMLElement[] {
  const theme = choice<Look["theme"]>(
    t.phrase("Theme"),
    t.phrase("Auto follows the notebook."),
    { auto: t.phrase("Auto"), light: t.phrase("Light"), dark: t.phrase("Dark") },
    (value) => kernel.choose("theme", value, refresh),
  );
  const contrast = toggle(
    t.phrase("High contrast"),
    t.phrase("Orange and blue, with shapes."),
    (isOn) => kernel.choose("high_contrast", isOn, refresh),
  );
  function refresh(): void {
    theme.show(model.get("theme"));
    contrast.show(model.get("high_contrast"));
  }
  onChange(model, ["theme", "high_contrast"], refresh, signal);
  refresh();
  return [theme.root, contrast.root];
}

/** The settings panel of a widget that is translated. The language is its first row. */
export class SettingsPanel {
  private readonly language: HTMLElement;

  constructor(
    private readonly t: Translator,
    private readonly dialog: Dialog,
    kernel: Chooser,
    private readonly otherRows: HTMLElement[],
  ) {
    this.language = languageSetting(t, kernel);
  }

  open(): void {
    this.dialog.open(this.t.phrase("Settings"), this.language, ...this.otherRows);
  }

  /**
   * Open this panel, with the focus on the language, if the previous view's panel was open. A
   * change of language replaces the whole view, and the player should not lose their place.
   */
  takeOver(previous: SettingsPanel): void {
    if (!previous.language.isConnected) return;
    this.open();
    this.language.focus({ preventScroll: true });
  }
}

/**
 * Build the menu of languages, each under its own name. It need not follow the trait, since a
 * change of language replaces the view.
 */
function languageSetting(t: Translator, kernel: Chooser): HTMLElement {
  const { locale, locales } = t.translations;
  const options = locales.map((value) => {
    const lang = languageTag(value);
    const ownName = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? value;
    return element("option", { value, lang }, ownName);
  });
  // Translators: say in a few words who made this translation.
  const credit = locale === "en" ? "" : t.phrase("translator-credits");
  const language = menu(t.phrase("Language"), credit, options, (value) =>
    kernel.choose("locale", value, () => language.show(locale)),
  );
  language.show(locale);
  return language.root;
}

/** A mode's translated name in lower case, for a sentence or a badge. */
export function modeName(t: Translator, mode: Mode): string {
  return { normal: t.phrase("normal"), hard: t.phrase("hard"), ultra: t.phrase("ultra") }[mode];
}

/** Build the settings row that chooses between normal, hard and ultra mode. */
export function modeSetting(t: Translator, onChoose: (mode: Mode) => void): Control<Mode> {
  return choice<Mode>(
    t.phrase("Mode"),
    t.phrase("Hard: reuse every letter you have found. Ultra: each guess must fit every clue."),
    { normal: t.phrase("Normal"), hard: t.phrase("Hard"), ultra: t.phrase("Ultra") },
    onChoose,
  );
}
