/** The shortest decimal that is the same 32-bit float, which is all the game can hold. */
export function toFloat(value: number): number {
  const float = Math.fround(value);
  if (Number.isInteger(float) && Math.abs(float) < 2 ** 24) return float + 0;
  for (let digits = 1; digits < 9; digits++) {
    const shorter = Number(float.toPrecision(digits));
    if (Math.fround(shorter) === float) return shorter;
  }
  return Number(float.toPrecision(9));
}

export const formatFloat = (value: number): string => String(toFloat(value));

/** What an attribute's author meant. When that is not `certain`, the value is only the likeliest. */
export interface Reading<Value> {
  readonly value: Value;
  readonly certain: boolean;
}

const DECIMAL = String.raw`[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?`;
const PLAIN = new RegExp(`^(${DECIMAL})f?$`, 'i');
const FRACTION = new RegExp(String.raw`^(${DECIMAL})f?\s*/\s*(${DECIMAL})f?$`, 'i');
const WITH_UNIT = new RegExp(String.raw`^(${DECIMAL})\s*(ms|s)$`, 'i');
const THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

const decimal = (text = ''): number => Number(text.replace(',', '.'));
const finiteFloat = (value: number): boolean => Number.isFinite(Math.fround(value));

/** `unitsPerSecond` lets `100ms` be guessed in the file's own unit. */
export function readNumber(spelled: string, unitsPerSecond = 1): Reading<number> {
  const text = spelled.trim();
  if (text === '') return { value: 0, certain: true };
  const plain = PLAIN.exec(text);
  const value = plain ? decimal(plain[1]) : guessNumber(text, unitsPerSecond);
  if (!finiteFloat(value)) return { value: 0, certain: false };
  return { value: toFloat(value), certain: plain !== null && !THOUSANDS.test(text) };
}

function guessNumber(text: string, unitsPerSecond: number): number {
  const fraction = FRACTION.exec(text);
  if (fraction) return decimal(fraction[1]) / decimal(fraction[2]);
  const withUnit = WITH_UNIT.exec(text);
  if (!withUnit) return gameNumber(text);
  return (decimal(withUnit[1]) * unitsPerSecond) / (withUnit[2]?.toLowerCase() === 'ms' ? 1000 : 1);
}

/** The game scans as much of the text as is a number and drops the rest. */
export function gameNumber(text: string): number {
  const scanned = /^[ \t\r\n]*([+-]?)(0x[\da-f]+|nan|inf|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)/i.exec(text);
  if (!scanned) return 0;
  const magnitude = scanned[2]?.toLowerCase() === 'inf' ? Infinity : Number(scanned[2]);
  return toFloat(scanned[1] === '-' ? -magnitude : magnitude);
}

export function readFlag(spelled: string): Reading<boolean> {
  const text = spelled.trim().toLowerCase();
  if (/^(true|yes|on)$/.test(text)) return { value: true, certain: true };
  if (/^(false|no|off|)$/.test(text)) return { value: false, certain: true };
  return { value: gameNumber(text) !== 0, certain: /^([+-]?\d+|0x[\da-f]+)$/.test(text) };
}

export function gameInteger(text: string): number | undefined {
  const digits = /^[ \t\r\n]*([+-]?\d+)/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** As tinyxml2 5.0 reads it, which the games carry. Later versions also take `True` and `0x1`. */
export const gameFlag = (text: string): boolean => Boolean(gameInteger(text) ?? text === 'true');

/** `#rrggbb` in lower case, from that with or without the #, or from three digits. */
export function readColor(spelled: string): string | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/.exec(spelled.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}
