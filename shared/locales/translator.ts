import { createInstance } from 'i18next';
import { en } from './en';
import type { Language } from './languages';
import type { Catalog, Message, MessageKey, MessageParams } from './message';

export type Translate = (message: MessageKey | Message, params?: MessageParams) => string;

function startI18n(catalog: Catalog) {
  const i18n = createInstance();
  void i18n.init({
    // English rules for all: `_one` often names the one thing, which Korean and Chinese need as well.
    lng: 'en',
    resources: { en: { translation: catalog } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    interpolation: { escapeValue: false },
  });
  return i18n;
}

export function createTranslator(catalog: Catalog = en): Translate {
  let i18n: ReturnType<typeof startI18n> | undefined;
  const translate: Translate = (message, params) => {
    if (typeof message !== 'string') return translate(message.key, message.params);
    // Most texts are plain labels, and the first screen alone asks for hundreds.
    if (!params) return catalog[message] ?? translate(message, {});
    const replace = Object.fromEntries(
      Object.entries(params).map(([name, value]) => [
        name,
        typeof value === 'object' ? translate(value) : value,
      ]),
    );
    const count = typeof params.count === 'number' ? params.count : undefined;
    i18n ??= startI18n(catalog);
    return i18n.t([message, `${message}_other`], { replace, count });
  };
  return translate;
}

/** A translation is loaded only once it is wanted. */
export async function loadTranslator(language: Language): Promise<Translate> {
  if (language === 'ko') return createTranslator((await import('./ko')).ko);
  if (language === 'zh') return createTranslator((await import('./zh')).zh);
  return createTranslator();
}
