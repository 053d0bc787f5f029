// A character as XML. As with an animation, saving changes only the attributes whose value has changed.
import { rewrite, type Values } from '../../animation/rewrite';
import { foldName } from '../../basics/paths';
import { attributesOf, findAttribute } from '../../xml/attributes';
import {
  emptyElement,
  isNamed,
  printDocument,
  withChildren,
  type XmlDocument,
  type XmlElement,
} from '../../xml/tree';
import {
  CONTROLS,
  DIRECTIONS,
  PLAIN_CHARACTER,
  PLAIN_MOVE,
  ROLES,
  type Character,
  type Look,
} from '../model';

export const CHARACTER_VERSION = 1;

/** What a character's file holds. With no `character`, that is guessed. */
export interface CharacterFile {
  readonly character?: Character;
  readonly asRead?: { readonly character?: Character; readonly document: XmlDocument };
}

/** The attribute of each file of a look. */
export const lookAttributes = (prefix = ''): [keyof Look, string][] => [
  ['any', prefix || 'Animation'],
  ...DIRECTIONS.map((each): [keyof Look, string] => [
    each,
    prefix + each.replace(/^./, (first) => first.toUpperCase()),
  ]),
];

const lookValues = (look: Look | undefined, prefix?: string): Values =>
  lookAttributes(prefix).map(([direction, name]) => [name, look?.[direction]]);

const unless = <Value>(value: Value, usual: Value): string | undefined =>
  value === usual ? undefined : String(value);

const rootValues = (character: Character | undefined): Values => [
  ['Version', CHARACTER_VERSION],
  ['View', character?.view],
  ['FacesLeft', character && unless(character.facesLeft, false)],
  ['WalkSpeed', character?.walkSpeed],
  ['RunSpeed', character?.runSpeed],
  ['JumpHeight', character?.jumpHeight],
  ['Gravity', character?.gravity],
  ['CrouchesToJump', character && unless(character.crouchesToJump, false)],
  ['PressMemory', character?.pressMemory],
  ['Health', character?.health],
];

interface Entry {
  readonly tag: string;
  readonly name?: string;
  readonly values: Values;
}

const entry = (tag: string, name: string | undefined, values: Values): Entry => ({
  tag,
  name,
  values: [['Name', name], ...values],
});

function entriesOf(character: Character | undefined): Entry[] {
  if (!character) return [];
  const { hurt, controls, roles, moves } = character;
  const hurts = hurt
    ? [
        entry('Hurt', undefined, [
          ['X', hurt.x],
          ['Y', hurt.y],
          ['Width', hurt.width],
          ['Height', hurt.height],
        ]),
      ]
    : [];
  const ofControls = CONTROLS.flatMap((name) => {
    const { keys, trigger, speed } = controls[name];
    const values: Values = [
      ['Keys', keys.join(' ') || undefined],
      ['Trigger', unless(trigger, PLAIN_CHARACTER.controls[name].trigger)],
      ['Speed', speed],
    ];
    return values.some(([, value]) => value !== undefined) ? entry('Control', name, values) : [];
  });
  const ofMoves = moves.map((move) =>
    entry('Move', move.name, [
      ['Keys', move.keys.join(' ') || undefined],
      ['Trigger', unless(move.trigger, PLAIN_MOVE.trigger)],
      ['Where', unless(move.where, PLAIN_MOVE.where)],
      ['Follows', move.follows],
      ...lookValues(move.look),
      ...lookValues(move.leadsInto, 'Then'),
      ['Movement', move.movement?.kind],
      ['Amount', move.movement?.amount],
      ['Interruptible', unless(move.interruptible, false)],
    ]),
  );
  const ofRoles = ROLES.flatMap((role) => (roles[role] ? entry('Role', role, lookValues(roles[role])) : []));
  return [...hurts, ...ofControls, ...ofRoles, ...ofMoves];
}

const keyOf = (tag: string, name = ''): string => foldName(`${tag} ${name.trim()}`);

const keyOfElement = (element: XmlElement): string =>
  keyOf(element.name, findAttribute(attributesOf(element), 'Name')?.value);

/** The element that a role or move was read from. */
export const elementFor = ({ root }: XmlDocument, tag: string, name: string): XmlElement | undefined =>
  root.children.find((child) => keyOfElement(child) === keyOf(tag, name));

const NEW_FILE: XmlDocument = { root: emptyElement('Character'), epilog: '\n' };

const isMove = (element: XmlElement): boolean => isNamed(element, 'Move');

export function writeCharacterFile({ character, asRead }: CharacterFile): string {
  const { root, epilog } = asRead?.document ?? NEW_FILE;
  const lineEnd = /\r\n?|\n/.exec(root.tail + epilog)?.[0] ?? '\n';
  const byKey = (entries: Entry[]) => new Map(entries.map((each) => [keyOf(each.tag, each.name), each]));
  const [before, after] = [byKey(entriesOf(asRead?.character)), byKey(entriesOf(character))];
  const elements = new Map(root.children.map((child) => [keyOfElement(child), child]));
  const gone = [...elements].flatMap(([key, child]) => (before.has(key) && !after.has(key) ? child : []));

  const written = [...after].map(([key, { tag, values }]) => {
    // A move with a new name takes over the element of one that has gone.
    const old = elements.get(key) ?? (tag === 'Move' ? takeFirst(gone, isMove) : undefined);
    const element = old ?? { ...emptyElement(tag), lead: `${lineEnd}    ` };
    return rewrite(element, (old && before.get(keyOfElement(old))?.values) ?? [], values);
  });
  // Moves take each other's places, since their order counts. All else stays where it is.
  const placed = root.children.flatMap((child) => {
    const key = keyOfElement(child);
    const now = takeFirst(written, (each) => (isMove(child) ? isMove(each) : keyOfElement(each) === key));
    return now ?? (before.has(key) ? [] : child);
  });
  const own = rewrite(root, asRead ? rootValues(asRead.character) : [], rootValues(character));
  const filled = withChildren(own, [...placed, ...written], lineEnd);
  const comments = gone.map(({ lead }) => lead.trimEnd()).join('');
  return printDocument({ root: { ...filled, tail: comments + filled.tail }, epilog });
}

function takeFirst(
  elements: XmlElement[],
  isWanted: (element: XmlElement) => boolean,
): XmlElement | undefined {
  const index = elements.findIndex(isWanted);
  return index < 0 ? undefined : elements.splice(index, 1)[0];
}
