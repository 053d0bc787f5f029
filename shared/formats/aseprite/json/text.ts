// Aseprite prints its JSON by hand, and two of its habits are more than `JSON.parse` can take.

const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"?/g;
const STRING_OR_BRACKET = new RegExp(String.raw`${STRING.source}|[[\]{}]`, 'g');
const CONTROL_CHARACTER = /[^ -\uffff]/g;

/** It leaves the line breaks and tabs of user data as they are. */
export const withControlsEscaped = (text: string): string =>
  text.replace(STRING, (string) =>
    string.replace(CONTROL_CHARACTER, (control) => JSON.stringify(control).slice(1, -1)),
  );

/** The `frames` of valid JSON as they were written. An object would sort keys that are numbers, and drop repeats. */
export function writtenFrames(text: string): [name: string, frame: unknown][] {
  const frames: [string, unknown][] = [];
  const keys: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACKET)) {
    if (token.startsWith('"')) keys[depth] = token;
    else if (token === '{' || token === '[') start = ++depth === 3 ? index : start;
    else if (--depth === 2 && keys[1] === '"frames"')
      frames.push([JSON.parse(keys[2] ?? '""') as string, JSON.parse(text.slice(start, index + 1))]);
  }
  return frames;
}
