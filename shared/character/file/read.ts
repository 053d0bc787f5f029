// Reads a character's XML in any letter case. A value that cannot be understood is a `Fault` with its line.
import { readFlag, readNumber } from '../../animation/values';
import { Fault } from '../../basics/fault';
import { LIMITS } from '../../basics/limits';
import { foldName } from '../../basics/paths';
import { attributesOf, findAttribute, type XmlAttribute } from '../../xml/attributes';
import { parseXml, refuseMoreThan } from '../../xml/parse';
import { isNamed, walkLines, type XmlElement } from '../../xml/tree';
import { buttonNamed } from '../buttons';
import {
  CONTROLS,
  MOVEMENTS,
  PLACES,
  PLAIN_CHARACTER,
  PLAIN_MOVE,
  ROLES,
  TRIGGERS,
  VIEWS,
  type Character,
  type Control,
  type Look,
  type Move,
} from '../model';
import { CHARACTER_VERSION, lookAttributes, type CharacterFile } from './write';

class Tag {
  private readonly attributes: XmlAttribute[];

  constructor(
    readonly element: XmlElement,
    readonly line: number,
  ) {
    this.attributes = attributesOf(element);
  }

  text(name: string): string | undefined {
    const text = findAttribute(this.attributes, name)?.value.trim();
    return text === '' ? undefined : text;
  }

  number(name: string, least = 0): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const { value, certain } = readNumber(text);
    if (certain && value >= least && value <= LIMITS.characterValue) return value;
    throw Fault.of(
      'character.badNumber',
      { name, text, least, most: LIMITS.characterValue },
      { line: this.line },
    );
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    const choice = choices.find((each) => each.toLowerCase() === text?.toLowerCase());
    if (choice ?? text === undefined) return choice;
    throw this.badChoice(name, choices);
  }

  flag(name: string): boolean {
    const { value, certain } = readFlag(this.text(name) ?? '');
    if (certain) return value;
    throw this.badChoice(name, ['true', 'false']);
  }

  needed<Value>(name: string, value: Value | undefined): Value {
    if (value !== undefined) return value;
    throw Fault.of('character.lacks', { tag: this.element.name, name }, { line: this.line });
  }

  keys(): string[] {
    const words = this.text('Keys')?.split(/[\s,;|]+/) ?? [];
    return [...new Set(words.filter(Boolean).map((word) => buttonNamed(word) ?? word))];
  }

  look(prefix?: string): Look | undefined {
    const files = lookAttributes(prefix).flatMap(([direction, name]) => {
      const file = this.text(name);
      return file === undefined ? [] : [[direction, file] as const];
    });
    return files.length > 0 ? Object.fromEntries(files) : undefined;
  }

  private badChoice(name: string, choices: readonly string[]): Fault {
    return Fault.of(
      'character.badChoice',
      { name, text: this.text(name) ?? '', choices: choices.join(', ') },
      { line: this.line },
    );
  }
}

function readMove(tag: Tag): Move {
  const kind = tag.choice('Movement', MOVEMENTS);
  return {
    name: tag.needed('Name', tag.text('Name')),
    keys: tag.keys(),
    trigger: tag.choice('Trigger', TRIGGERS) ?? PLAIN_MOVE.trigger,
    where: tag.choice('Where', PLACES) ?? PLAIN_MOVE.where,
    follows: tag.text('Follows'),
    look: tag.look() ?? {},
    leadsInto: tag.look('Then'),
    movement: kind && { kind, amount: tag.needed('Amount', tag.number('Amount')) },
    interruptible: tag.flag('Interruptible'),
  };
}

function readCharacter(root: Tag, tagsNamed: (name: string) => Tag[]): Character {
  const plain = PLAIN_CHARACTER;
  const controls = tagsNamed('Control').map((tag): [string, Control] => {
    const name = tag.needed('Name', tag.choice('Name', CONTROLS));
    const trigger = tag.choice('Trigger', name === 'jump' ? TRIGGERS : (['held', 'toggled'] as const));
    return [
      name,
      { keys: tag.keys(), trigger: trigger ?? plain.controls[name].trigger, speed: tag.number('Speed') },
    ];
  });
  const roles = tagsNamed('Role').map(
    (tag) => [tag.needed('Name', tag.choice('Name', ROLES)), tag.needed('Animation', tag.look())] as const,
  );
  const [hurt] = tagsNamed('Hurt').map((tag) => ({
    x: tag.number('X', -LIMITS.characterValue) ?? 0,
    y: tag.number('Y', -LIMITS.characterValue) ?? 0,
    width: tag.needed('Width', tag.number('Width')),
    height: tag.needed('Height', tag.number('Height')),
  }));
  return {
    view: root.choice('View', VIEWS) ?? plain.view,
    facesLeft: root.flag('FacesLeft'),
    walkSpeed: root.number('WalkSpeed') ?? plain.walkSpeed,
    runSpeed: root.number('RunSpeed') ?? plain.runSpeed,
    jumpHeight: root.number('JumpHeight') ?? plain.jumpHeight,
    gravity: root.number('Gravity', 1) ?? plain.gravity,
    crouchesToJump: root.flag('CrouchesToJump'),
    pressMemory: root.number('PressMemory') ?? plain.pressMemory,
    health: root.number('Health', 1) ?? plain.health,
    hurt,
    controls: { ...plain.controls, ...Object.fromEntries(controls) },
    roles: Object.fromEntries(roles),
    moves: tagsNamed('Move').map(readMove),
  };
}

function refuseTwins(tags: readonly Tag[]): Tag[] {
  const names = new Set<string>();
  return tags.map((tag) => {
    const name = tag.text('Name') ?? '';
    if (names.has(foldName(name)))
      throw Fault.of('character.twice', { tag: tag.element.name, name }, { line: tag.line });
    names.add(foldName(name));
    return tag;
  });
}

export function readCharacterFile(text: string): CharacterFile {
  refuseMoreThan(LIMITS.moves, /<move\b/gi, text, 'character.tooManyMoves');
  const document = parseXml(text);
  const tags: Tag[] = [];
  walkLines(document.root, (element, line) => tags.push(new Tag(element, line)));
  const [root = new Tag(document.root, 1), ...inner] = tags;
  if (!isNamed(root.element, 'Character'))
    throw Fault.of('character.otherRoot', { name: root.element.name }, { line: root.line });
  const version = root.number('Version') ?? CHARACTER_VERSION;
  if (version > CHARACTER_VERSION) throw Fault.of('fault.newerVersion', { version }, { line: root.line });

  const children = new Set(document.root.children);
  const tagsNamed = (name: string) => {
    const named = inner.filter(({ element }) => isNamed(element, name));
    const nested = named.find(({ element }) => !children.has(element));
    if (nested) throw Fault.of('character.nested', { tag: name }, { line: nested.line });
    return refuseTwins(named);
  };
  const isBlank =
    inner.length === 0 && attributesOf(root.element).every(({ name }) => foldName(name) === 'version');
  const character = isBlank ? undefined : readCharacter(root, tagsNamed);
  return { character, asRead: { character, document } };
}
