import type { Plugin } from 'vite';
import { en } from '../shared/locales/en';
import { gapsIn } from '../shared/locales/gaps';
import { ko } from '../shared/locales/ko';
import { zh } from '../shared/locales/zh';

/** Fails the build on a missing key or placeholder. */
export const checkTranslations = (): Plugin => ({
  name: 'check-translations',
  buildStart() {
    const gaps = Object.entries({ ko, zh }).flatMap(([language, translation]) =>
      gapsIn(translation, en).map((gap) => `shared/locales/${language}: ${gap}`),
    );
    if (gaps.length > 0) this.error(gaps.join('\n'));
  },
});
