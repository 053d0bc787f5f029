import { LANGUAGE_TAGS, type Language } from '#shared/locales/languages';
import { loadTranslator } from '#shared/locales/translator';
import type { Editor } from './editor';

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export function followTheme(editor: Editor): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = (): void => {
    const chosen = editor.state.preferences.theme;
    const theme = chosen === 'system' ? (system.matches ? 'dark' : 'light') : chosen;
    document.documentElement.dataset.theme = theme;
    editor.set({ theme });
  };
  system.addEventListener('change', apply);
  editor.observe(({ preferences }) => preferences.theme, apply);
}

/** Settles once the first language is there, so that the window never shows another before it. */
export function followLanguage(editor: Editor, ofSystem: Language): Promise<void> {
  let spoken = Promise.resolve();
  editor.observe(
    ({ preferences }) => (preferences.language === 'system' ? ofSystem : preferences.language),
    (language) => {
      spoken = spoken.then(async () => {
        editor.set({ translate: await loadTranslator(language) });
        document.documentElement.lang = LANGUAGE_TAGS[language];
      });
    },
  );
  return spoken;
}
