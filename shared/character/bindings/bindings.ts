// The bindings that `keyreel.json` may hold. They play for a character that has no file of its own.
import * as z from 'zod/mini';
import { TRIGGERS } from '../model';

/**
 * `left` and `right` face that way and walk; `forward` keeps the facing. `sprint` takes over while another
 * binding walks. `jump` leaves the ground at once; `leap` spends its first and last keyframe on the ground.
 */
const MOVEMENTS = ['left', 'right', 'forward', 'sprint', 'jump', 'leap'] as const;

const movementSchema = z.looseObject({
  kind: z.enum(MOVEMENTS),
  /** Pixels a second; for a jump, pixels of height. */
  amount: z.number().check(z.gte(0)),
});

const bindingSchema = z.looseObject({
  /** Any of these works it: keys by position (`KeyA`), or gamepad buttons (`Pad0`). */
  keys: z.array(z.string()),
  trigger: z.enum(TRIGGERS),
  /** A file name in the folder. */
  animation: z.optional(z.string()),
  movement: z.optional(movementSchema),
  interruptible: z._default(z.boolean(), true),
});

/** The `playtest` field of `keyreel.json`. Bindings are read one by one, so that a bad one spoils no other. */
export const storedControlsSchema = z.looseObject({
  /** The file that plays when nothing else does. */
  rest: z.optional(z.string()),
  /** The art is drawn facing left. */
  facesLeft: z.optional(z.boolean()),
  bindings: z.array(z.unknown()),
});

export type Binding = z.infer<typeof bindingSchema>;
export type StoredControls = z.infer<typeof storedControlsSchema>;

export interface Controls {
  readonly rest?: string;
  readonly facesLeft?: boolean;
  readonly bindings: readonly Binding[];
}

export const readBinding = (stored: unknown) => bindingSchema.safeParse(stored);

export const readControls = (stored: StoredControls): Controls => ({
  ...stored,
  bindings: stored.bindings.flatMap((each) => readBinding(each).data ?? []),
});

/** Bindings that could not be read stay in the file, for their author to fix. */
export const storeControls = (controls: Controls, before?: StoredControls): StoredControls => ({
  ...controls,
  bindings: [...controls.bindings, ...(before?.bindings.filter((each) => !readBinding(each).success) ?? [])],
});

export const filesOf = ({ rest, bindings }: Controls): string[] =>
  [rest, ...bindings.map(({ animation }) => animation)].filter((file) => file !== undefined);

export const renameAnimation = (controls: Controls, from: string, to: string): Controls => ({
  ...controls,
  rest: controls.rest === from ? to : controls.rest,
  bindings: controls.bindings.map((each) => (each.animation === from ? { ...each, animation: to } : each)),
});
