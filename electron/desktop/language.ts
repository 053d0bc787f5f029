import { app } from 'electron';
import { firstSpoken, type Language } from '#shared/locales/languages';
import { createTranslator, loadTranslator, type Translate } from '#shared/locales/translator';
import type { Preferences } from '#shared/settings';

/** The language of the native menu and dialogs. */
export class NativeLanguage {
  readonly ofSystem = firstSpoken(app.getPreferredSystemLanguages());
  language: Language = 'en';
  private current = createTranslator();

  readonly translate: Translate = (message, params) => this.current(message, params);

  /** Gives whether the language has changed. */
  async choose(choice: Preferences['language']): Promise<boolean> {
    const language = choice === 'system' ? this.ofSystem : choice;
    if (language === this.language) return false;
    this.language = language;
    const loaded = await loadTranslator(language);
    if (language === this.language) this.current = loaded;
    return true;
  }
}
