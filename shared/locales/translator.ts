import { createInstance } from 'i18next';
import type { FaultReport } from '../fault';
import { en } from './en';
import type { Message, MessageKey, MessageParams } from './message';

export type Translate = (message: MessageKey | Message, params?: MessageParams) => string;

export function createTranslator(): Translate {
  const i18n = createInstance();
  void i18n.init({
    lng: 'en',
    resources: { en: { translation: en } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    interpolation: { escapeValue: false },
  });
  const translate: Translate = (message, params = {}) => {
    if (typeof message !== 'string') return translate(message.key, message.params);
    const replace = Object.fromEntries(
      Object.entries(params).map(([name, value]) => [
        name,
        typeof value === 'object' ? translate(value) : value,
      ]),
    );
    return i18n.t(message, { replace, count: typeof params.count === 'number' ? params.count : undefined });
  };
  return translate;
}

/** `file:line: cause`, with whichever of the first two are known. */
export function describeFault({ file, line, cause }: FaultReport, translate: Translate): string {
  const place = [file, line].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${translate(cause)}` : translate(cause);
}
