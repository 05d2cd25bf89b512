import type { Translations } from "../host/protocol";
import type { Child } from "./dom";

type Values<Value = string> = Record<string, Value | number>;

const NO_TRANSLATIONS: Translations = { locale: "en", locales: [], messages: {}, plural_forms: [] };

/**
 * Puts a view's own sentences into the player's language. `make messages` finds each call, so
 * write its text out in place, and do not put one call inside another.
 */
export class Translator {
  constructor(readonly translations: Translations = NO_TRANSLATIONS) {}

  /** As the browser writes it, which is pt-BR for gettext's pt_BR. */
  get language(): string {
    return languageTag(this.translations.locale);
  }

  phrase(english: string, values: Values = {}): string {
    return this.richPhrase(english, values).join("");
  }

  /** The wording depends on `count`, which also fills `{count}`. */
  plural(one: string, many: string, count: number, values: Values = {}): string {
    return this.richPlural(one, many, count, values).join("");
  }

  /** A phrase in which a value may be an element. */
  richPhrase(english: string, values: Values<Child>): Child[] {
    return this.fill(this.translations.messages[english]?.[0] ?? english, values);
  }

  richPlural(one: string, many: string, count: number, values: Values<Child>): Child[] {
    const { messages, plural_forms } = this.translations;
    const form = plural_forms[count < 100 ? count : 100 + (count % 100)] ?? 0;
    return this.fill(messages[one]?.[form] ?? (count === 1 ? one : many), { count, ...values });
  }

  number(value: number): string {
    return value.toLocaleString(this.language);
  }

  private fill(wording: string, values: Values<Child>): Child[] {
    return wording.split(/\{(\w+)\}/).map((part, at) => {
      const value = at % 2 ? (values[part] ?? "") : part; // every other part names a placeholder
      return typeof value === "number" ? this.number(value) : value;
    });
  }
}

/** For the helper and the lesson, which have no other language. */
export const ENGLISH = new Translator();

export function languageTag(locale: string): string {
  return locale.replace("_", "-");
}
