import type { Translations } from "../host/protocol";
import type { Child } from "./dom";

/** What to put into a message's `{placeholders}`, by name. */
type Values<Value = string> = Record<string, Value | number>;

const NO_TRANSLATIONS: Translations = { locale: "en", locales: [], messages: {}, plural_forms: [] };

/**
 * Puts a view's own sentences into the player's language. `make messages` finds each call, so
 * write its text out in place, and do not put one call inside another.
 */
export class Translator {
  constructor(readonly translations: Translations = NO_TRANSLATIONS) {}

  /** The language as the browser writes it: pt-BR for gettext's pt_BR. */
  get language(): string {
    return languageTag(this.translations.locale);
  }

  /** Translate a message, and fill its `{placeholders}` from `values`. */
  phrase(english: string, values: Values = {}): string {
    return this.richPhrase(english, values).join("");
  }

  /** Translate a message whose wording depends on `count`, which also fills `{count}`. */
  plural(one: string, many: string, count: number, values: Values = {}): string {
    return this.richPlural(one, many, count, values).join("");
  }

  /** Translate a message in which a value may be an element. Returns its parts, in order. */
  richPhrase(english: string, values: Values<Child>): Child[] {
    return this.fill(this.translations.messages[english]?.[0] ?? english, values);
  }

  /** Translate a message that depends on `count`, and in which a value may be an element. */
  richPlural(one: string, many: string, count: number, values: Values<Child>): Child[] {
    const { messages, plural_forms } = this.translations;
    // The table covers 0 to 199. A larger count goes by its last two digits: 1234 is like 134.
    const form = plural_forms[count < 100 ? count : 100 + (count % 100)] ?? 0;
    return this.fill(messages[one]?.[form] ?? (count === 1 ? one : many), { count, ...values });
  }

  /** Write a number as the player's language does, such as 12,345 or 12.345. */
  number(value: number): string {
    return value.toLocaleString(this.language);
  }

  /** Split a wording into parts, with each `{placeholder}` replaced by its value. */
  private fill(wording: string, values: Values<Child>): Child[] {
    return wording.split(/\{(\w+)\}/).map((part, at) => {
      const value = at % 2 ? (values[part] ?? "") : part; // every other part names a placeholder
      return typeof value === "number" ? this.number(value) : value;
    });
  }
}

/** A translator that leaves messages in English, for the helper and the lesson. */
export const ENGLISH = new Translator();

/** Turn a gettext locale, such as pt_BR, into a browser's language tag, such as pt-BR. */
export function languageTag(locale: string): string {
  return locale.replace("_", "-");
}
