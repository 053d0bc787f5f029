export const LANGUAGES = ['en', 'ko', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** For the page's `lang`, which picks fonts and line breaking. */
export const LANGUAGE_TAGS: Record<Language, string> = { en: 'en', ko: 'ko', zh: 'zh-Hans' };

/** The first of the system's preferred languages that Keyreel speaks. They are tags such as `ko-KR`. */
export function firstSpoken(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((each) => each === tag.split(/[-_]/)[0]));
  return spoken[0] ?? 'en';
}
