import { groupBy } from '../basics/group-by';
import type { MessageKey } from '../locales/message';
import { COMMAND_IDS, commandOf, homeOf, type CommandId, type COMMANDS } from './catalog';
import { commandsIn, MENU_BAR } from './menus';

/** The heading for the keys of each context that has its own. Two may share one. */
const HEADINGS: Record<ContextWithKeys, MessageKey> = {
  sheet: 'shortcuts.in.sheet',
  timeline: 'shortcuts.in.timeline',
  library: 'shortcuts.in.library',
  slicer: 'shortcuts.in.slicer',
  slicerSheet: 'shortcuts.in.slicer',
  stage: 'shortcuts.in.stage',
};

type KeyContextsOf<Each> =
  | (Each extends { keysIn: object } ? keyof Each['keysIn'] : never)
  | (Each extends { in: infer Home; keys: object } ? Home : never);

type ContextWithKeys = KeyContextsOf<(typeof COMMANDS)[CommandId]>;

export interface KeyGroup {
  readonly title: MessageKey;
  readonly commands: readonly { readonly id: CommandId; readonly keys: readonly string[] }[];
}

/** Every key of the catalog: those that work all over the editor by their menu, and the others by their context. */
export function keyGroups(): KeyGroup[] {
  const headings: Partial<Record<string, MessageKey>> = HEADINGS;
  const menuOf = (id: CommandId) =>
    MENU_BAR.find((menu) => commandsIn(menu).includes(id))?.title ?? 'menu.edit';
  const inOrder = new Set([...MENU_BAR.flatMap(commandsIn), ...COMMAND_IDS]);
  const all = [...inOrder].flatMap((id) => {
    const { keys = [], keysIn = {} } = commandOf(id);
    return [[homeOf(id), keys] as const, ...Object.entries(keysIn)].flatMap(([context, each]) =>
      each.map((key) => ({ id, key, title: headings[context] ?? menuOf(id) })),
    );
  });
  return [...new Set([...MENU_BAR.map(({ title }) => title), ...Object.values(HEADINGS)])].map((title) => ({
    title,
    commands: [
      ...groupBy(
        all.filter((each) => each.title === title),
        ({ id }) => id,
      ),
    ].map(([id, rows]) => ({
      id,
      keys: rows.map(({ key }) => key),
    })),
  }));
}
