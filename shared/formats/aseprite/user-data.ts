import type { KeyframeEvent } from '../../animation/model';

/** Aseprite's field for user data has one line, so a semicolon ends an event too. */
const EVENT_END = /[;；\r\n]/;
/** Importers for Unity want `event:` before the name, so many files have it. */
const NAME_AND_REST = /^(?:event:\s*)?([\p{L}\p{N}_][\p{L}\p{M}\p{N}_./+-]*)(.*)$/su;
/** The colon of an address or a drive is no such sign. */
const SIGN = /^\s*(?:[：=]|:(?!\/\/|\\))/;
/** With no sign, more than a word or some numbers is a sentence. */
const BARE_VALUE = /^(?:\s+\S*[^\s.!?。]|\s[\s\d.,+-]*)?$/;

/** Text that is neither a list of events nor a flat JSON object stays whole, as the value of one event. */
export function eventsOfText(text = ''): KeyframeEvent[] {
  const whole = text.trim();
  const events = whole.startsWith('{') ? eventsOfJson(whole) : eventsOfList(whole);
  return events?.every((event) => event !== undefined) ? events : [{ name: 'data', value: whole }];
}

/** `step`, `sound: swing.wav`, `sound=swing.wav` or `sound swing.wav`. */
function eventsOfList(text: string): (KeyframeEvent | undefined)[] {
  const parts = text.split(EVENT_END).filter((part) => /[^\s:：=]/.test(part));
  return parts.map((part) => {
    const [, name, rest = ''] = NAME_AND_REST.exec(part.trim()) ?? [];
    const isEvent = name !== undefined && (SIGN.test(rest) || BARE_VALUE.test(rest));
    return isEvent ? { name, value: rest.replace(SIGN, '').trim() } : undefined;
  });
}

function eventsOfJson(text: string): (KeyframeEvent | undefined)[] | undefined {
  try {
    return Object.entries(JSON.parse(text) as object).map(([name, value]) =>
      name.trim() && typeof value !== 'object' ? { name, value: String(value) } : undefined,
    );
  } catch {
    return undefined;
  }
}
