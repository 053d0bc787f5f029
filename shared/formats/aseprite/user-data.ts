import type { KeyframeEvent } from '../../animation/model';

/** Aseprite's field for user data has one line, so a semicolon ends an event too. */
const EVENT_END = /[;；\r\n]/;
/** Importers for Unity want `event:` before the name, so many files have it. */
const NAME_AND_VALUE = /(?:event:\s*)?([^\s:：=]+)\s*[:：=]?(.*)/s;

/** The first word of each is the name: `step`, `sound: swing.wav`, `sound=swing.wav` or `sound swing.wav`. */
export function eventsOfText(text = ''): KeyframeEvent[] {
  return text.split(EVENT_END).flatMap((part) => {
    const [, name, value = ''] = NAME_AND_VALUE.exec(part) ?? [];
    return name ? { name, value: value.trim() } : [];
  });
}
