// A character as the designer describes it, in pixels and seconds. `rules/` plays it.
import type { Rect } from '../basics/geometry';
import { foldName, stemOf } from '../basics/paths';
import type { Button } from '../engine/input-manager';

export const VIEWS = ['side', 'top'] as const;
export type View = (typeof VIEWS)[number];

/** Clockwise on the screen. */
export const DIRECTIONS = [
  'right',
  'downRight',
  'down',
  'downLeft',
  'left',
  'upLeft',
  'up',
  'upRight',
] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** The files of a role or move: one for `any` direction, or one for each. A missing side is mirrored. */
export type Look = Readonly<Partial<Record<Direction | 'any', string>>>;

/** What a character does with no move in hand. Of those that apply, the last wins. */
export const ROLES = ['idle', 'walk', 'run', 'jump', 'fall', 'land', 'hurt', 'death'] as const;
export type Role = (typeof ROLES)[number];

export const TRIGGERS = ['pressed', 'released', 'held', 'toggled'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Keys {
  /** Any of these works it: keys by position (`KeyA`), or gamepad buttons (`Pad0`). */
  readonly keys: readonly Button[];
  readonly trigger: Trigger;
}

export const CONTROLS = ['left', 'right', 'up', 'down', 'run', 'jump'] as const;
export type ControlName = (typeof CONTROLS)[number];

export interface Control extends Keys {
  /** For a direction that does not go at the walking speed. */
  readonly speed?: number;
}

export const PLACES = ['both', 'ground', 'air'] as const;
export type Place = (typeof PLACES)[number];

/**
 * `forward` goes the way that the character faces, and `left` and `right` face that way first. `steered` goes where
 * the direction keys say. `jump` leaves the ground at once, and `leap` after its first keyframe.
 */
export const MOVEMENTS = ['forward', 'steered', 'left', 'right', 'jump', 'leap'] as const;

export interface Movement {
  readonly kind: (typeof MOVEMENTS)[number];
  /** Pixels a second; for a jump, pixels of height. */
  readonly amount: number;
}

export interface Move extends Keys {
  readonly name: string;
  readonly where: Place;
  /** The move after which alone it can start. With no keys of its own, it has that one's. */
  readonly follows?: string;
  readonly look: Look;
  /** What plays after `look`. If that loops, it does so while the key is down. */
  readonly leadsInto?: Look;
  readonly movement?: Movement;
  /** Any other move, or a direction key, cuts it short. */
  readonly interruptible: boolean;
}

export interface Character {
  readonly view: View;
  /** Art for `any` direction is drawn facing left. */
  readonly facesLeft: boolean;
  readonly walkSpeed: number;
  readonly runSpeed: number;
  readonly jumpHeight: number;
  readonly gravity: number;
  /** The jump's first keyframe is a crouch and its last a landing, both on the ground. */
  readonly crouchesToJump: boolean;
  /** How long a press that comes too early is remembered. */
  readonly pressMemory: number;
  readonly health: number;
  /** For keyframes with no hurt box, from the top left of the first resting keyframe. Without it, all of that. */
  readonly hurt?: Rect;
  readonly controls: Readonly<Record<ControlName, Control>>;
  readonly roles: Readonly<Partial<Record<Role, Look>>>;
  /** Of two that could start, the earlier does. */
  readonly moves: readonly Move[];
}

/** The jump is a move too, so that a cancel can lead into it. */
export const JUMP = 'jump';

const HELD: Control = { keys: [], trigger: 'held' };

export const PLAIN_CHARACTER: Character = {
  view: 'side',
  facesLeft: false,
  walkSpeed: 72,
  runSpeed: 144,
  jumpHeight: 48,
  gravity: 800,
  crouchesToJump: false,
  pressMemory: 0.12,
  health: 100,
  controls: {
    left: HELD,
    right: HELD,
    up: HELD,
    down: HELD,
    run: HELD,
    jump: { keys: [], trigger: 'pressed' },
  },
  roles: {},
  moves: [],
};

export const PLAIN_MOVE: Move = {
  name: '',
  keys: [],
  trigger: 'pressed',
  where: 'both',
  look: {},
  interruptible: false,
};

export const isJump = (movement: { readonly kind: string } | undefined): boolean =>
  movement?.kind === 'jump' || movement?.kind === 'leap';

/** It is on for a while, and not for a moment. */
export const lasts = ({ trigger }: Pick<Keys, 'trigger'>): boolean =>
  trigger === 'held' || trigger === 'toggled';

/** Up and down are for a floor, and the jump is for a side view. */
export const controlsIn = (view: View): ControlName[] =>
  CONTROLS.filter((name) => (view === 'top' ? name !== 'jump' : name !== 'up' && name !== 'down'));

export const rolesIn = (view: View): Role[] =>
  ROLES.filter((role) => view === 'side' || !['jump', 'fall', 'land'].includes(role));

export const filesIn = (look: Look | undefined): string[] => Object.values(look ?? {});

export const looksOf = ({ roles, moves }: Character): Look[] =>
  [...Object.values(roles), ...moves.flatMap(({ look, leadsInto }) => [look, leadsInto ?? []])].flat();

export const filesOf = (character: Character): string[] => [...new Set(looksOf(character).flatMap(filesIn))];

/** A move is found by its name in any letter case, or else by the name of one of its files. */
export function moveNamed(moves: readonly Move[], name: string): Move | undefined {
  const wanted = foldName(name.trim().replace(/\.xml$/i, ''));
  return (
    moves.find((move) => move.name === name) ??
    moves.find((move) => foldName(move.name) === wanted) ??
    moves.find(({ look }) => filesIn(look).some((file) => foldName(stemOf(file)) === wanted))
  );
}

/** The move, the one that it follows, the one that that follows, and so on until one comes again. */
export function chainTo(moves: readonly Move[], move: Move): Move[] {
  const chain = new Set<Move>();
  for (let link: Move | undefined = move; link && !chain.has(link);) {
    chain.add(link);
    link = link.follows === undefined ? undefined : moveNamed(moves, link.follows);
  }
  return [...chain];
}

export const keysOfMove = (moves: readonly Move[], move: Move): readonly Button[] =>
  chainTo(moves, move).find(({ keys }) => keys.length > 0)?.keys ?? [];

export const boundKeys = ({ view, controls, moves }: Character): Button[] =>
  [...controlsIn(view).map((name) => controls[name]), ...moves].flatMap(({ keys }) => keys);

export const withLooks = (character: Character, change: (look: Look) => Look): Character => ({
  ...character,
  roles: Object.fromEntries(Object.entries(character.roles).map(([role, look]) => [role, change(look)])),
  moves: character.moves.map((move) => ({
    ...move,
    look: change(move.look),
    leadsInto: move.leadsInto && change(move.leadsInto),
  })),
});

/** The character after one of its files has got another name. */
export function withFileRenamed(character: Character, from: string, to: string): Character {
  const isIt = (file: string) => foldName(file) === foldName(from);
  if (!filesOf(character).some(isIt)) return character;
  return withLooks(character, (look) =>
    Object.fromEntries(Object.entries(look).map(([direction, file]) => [direction, isIt(file) ? to : file])),
  );
}
