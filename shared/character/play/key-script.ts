// The input of `keyreel play`: a line for each change of a key, such as `5 down KeyX`.
import { Fault } from '../../basics/fault';
import { groupBy } from '../../basics/group-by';
import type { Button, InputEvent } from '../../engine/input-manager';
import { buttonNamed } from '../buttons';

const CHANGE = /^(\d+)[\s,;]+(down|up)[\s,;]+([^\s,;]+)[\s,;]*$/i;
const HEADING = /^update[\s,;]+\S+[\s,;]+\S+$/i;

/** The changes that each update sees, in the order of their lines. `bound` are the character's own keys. */
export function readKeyScript(text: string, bound: readonly Button[]): Map<number, InputEvent[]> {
  const changes = text.split(/\r\n?|\n/).flatMap((whole, index) => {
    const [content, place] = [whole.replace(/#.*|"/g, '').trim(), { line: index + 1 }];
    if (/^[\s,;]*$/.test(content) || HEADING.test(content)) return [];
    const [, update, change, name] = CHANGE.exec(content) ?? [];
    if (!update || !change || !name)
      throw Fault.of('character.badInput', { text: content.slice(0, 60) }, place);
    const button = bound.find((key) => key.toLowerCase() === name.toLowerCase()) ?? buttonNamed(name);
    if (!button) throw Fault.of('character.unknownKey', { name }, place);
    return {
      update: Number(update),
      event: { type: change.toLowerCase() === 'down' ? 'press' : 'release', button } as const,
    };
  });
  return new Map(
    [...groupBy(changes, ({ update }) => update)].map(([update, same]) => [
      update,
      same.map(({ event }) => event),
    ]),
  );
}
