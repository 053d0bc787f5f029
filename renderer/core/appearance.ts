import { isUnsaved } from '#shared/editing/document';
import { LANGUAGE_TAGS, loadTranslator, type Language } from '#shared/locales/languages';
import { titleOf } from '../workspace/tabs';
import type { Editor } from './editor';
import { activeDocument } from './state';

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

export function followTitle(editor: Editor): void {
  editor.observe(
    (state) => {
      const active = activeDocument(state);
      if (!active) return { title: 'Keyreel', isUnsaved: false };
      const mark = isUnsaved(active) ? '● ' : '';
      return { title: `${mark}${titleOf(editor, active)} — Keyreel`, isUnsaved: isUnsaved(active) };
    },
    (shown) => {
      document.title = shown.title;
      void editor.call('showTitle', shown);
    },
  );
}
