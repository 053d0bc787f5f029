// The one table of a keyframe's fields. Reading, saving, the spelling check, re-cutting and scaling all follow it.
import type { Frame, Sourced } from './model';

/** `x`, `y` and `length` are pixels of the keyframe's art, and follow that when it is moved or scaled. */
type Measure = 'number' | 'seconds' | 'x' | 'y' | 'length';

export interface Attribute<Holds = Measure | 'text' | 'flag'> {
  readonly name: string;
  readonly holds: Holds;
  /** Its name in the `fork` dialect, if that is another. */
  readonly inFork?: string;
  /** Left out of the file while it is empty, or 0. */
  readonly canBeBlank?: boolean;
  /** A part that an item may lack, in the model as in the file. */
  readonly isOptional?: boolean;
}

type AttributeOf<Value> = Attribute<Value extends string ? 'text' : Value extends number ? Measure : 'flag'>;

type PartsOf<Value> = {
  readonly [Part in Exclude<keyof Value, 'source'>]-?: AttributeOf<NonNullable<Value[Part]>>;
};

/** A list is stored as child elements, an object as several attributes, and anything else as one. */
type Storage<Value> = Value extends readonly (infer Item)[]
  ? { readonly element: string; readonly parts: PartsOf<Item> }
  : Value extends object
    ? { readonly parts: PartsOf<Value> }
    : AttributeOf<Value>;

export type FieldName = Exclude<keyof Frame, 'source'>;

/** Those that a keyframe may lack. */
export type OptionalField = { [Name in FieldName]: undefined extends Frame[Name] ? Name : never }[FieldName];

/** Those that every keyframe has, and the game reads. */
export type NumberField = Exclude<FieldName, OptionalField>;

type Field<Name extends FieldName> = Storage<NonNullable<Frame[Name]>> &
  (Name extends OptionalField
    ? {
        /** Whether the keyframe that is added after one starts with its value. */
        readonly carriesOn: boolean;
      }
    : { readonly canBeZero: boolean });

const NAME = { name: 'Name', holds: 'text' } as const;
const PLACE = { x: { name: 'X', holds: 'x' }, y: { name: 'Y', holds: 'y' } } as const;

/** In the order in which they are written. A field of `Frame` that is missing here does not compile. */
export const FIELDS: { readonly [Name in FieldName]: Field<Name> } = {
  x: { name: 'OffsetX', inFork: 'offsetX', holds: 'number', canBeZero: true },
  y: { name: 'OffsetY', inFork: 'offsetY', holds: 'number', canBeZero: true },
  width: { name: 'SizeX', holds: 'number', canBeZero: false },
  height: { name: 'SizeY', holds: 'number', canBeZero: false },
  time: { name: 'Time', inFork: 'time', holds: 'seconds', canBeZero: false },
  pivot: { parts: { x: { name: 'PivotX', holds: 'x' }, y: { name: 'PivotY', holds: 'y' } }, carriesOn: true },
  ground: { name: 'GroundY', holds: 'y', carriesOn: true },
  moveX: { name: 'MoveX', holds: 'length', carriesOn: false },
  moveY: { name: 'MoveY', holds: 'length', carriesOn: false },
  cutout: {
    parts: {
      x: { name: 'SourceX', holds: 'number' },
      y: { name: 'SourceY', holds: 'number' },
      width: { name: 'SourceWidth', holds: 'number' },
      height: { name: 'SourceHeight', holds: 'number' },
      left: { name: 'PlaceX', holds: 'x' },
      top: { name: 'PlaceY', holds: 'y' },
    },
    carriesOn: true,
  },
  pose: {
    parts: {
      id: { name: 'Pose', holds: 'text' },
      x: { name: 'PoseX', holds: 'x', canBeBlank: true },
      y: { name: 'PoseY', holds: 'y', canBeBlank: true },
    },
    carriesOn: false,
  },
  boxes: {
    element: 'Box',
    parts: {
      name: NAME,
      ...PLACE,
      width: { name: 'Width', holds: 'length' },
      height: { name: 'Height', holds: 'length' },
      damage: { name: 'Damage', holds: 'number', isOptional: true },
      hitStop: { name: 'HitStop', holds: 'number', isOptional: true },
      stun: { name: 'Stun', holds: 'number', isOptional: true },
      push: { name: 'Push', holds: 'length', isOptional: true },
    },
    carriesOn: false,
  },
  points: { element: 'Point', parts: { name: NAME, ...PLACE }, carriesOn: false },
  events: {
    element: 'Event',
    parts: {
      name: NAME,
      value: { name: 'Value', holds: 'text', canBeBlank: true },
      point: { name: 'Point', holds: 'text', isOptional: true },
      follows: { name: 'Follow', holds: 'flag', isOptional: true },
    },
    carriesOn: false,
  },
  cancels: {
    element: 'Cancel',
    parts: {
      into: { name: 'Into', holds: 'text', canBeBlank: true },
      onHit: { name: 'OnHit', holds: 'flag', isOptional: true },
    },
    carriesOn: false,
  },
};

const FIELD_NAMES = Object.keys(FIELDS) as FieldName[];

export const NUMBER_FIELDS = FIELD_NAMES.filter((name): name is NumberField => 'canBeZero' in FIELDS[name]);

export const OPTIONAL_FIELDS = FIELD_NAMES.filter(
  (name): name is OptionalField => 'carriesOn' in FIELDS[name],
);

/** The attributes that store an object, by the object's keys. */
export type Parts = Readonly<Record<string, Attribute>>;

/** An object of any field, for code that treats them all alike. */
export type Item = Sourced & Readonly<Record<string, unknown>>;

/** Any entry of the table. */
type AnyField = Attribute | { readonly element?: string; readonly parts: Parts };

const ENTRIES = Object.entries(FIELDS) as [FieldName, AnyField][];

/** Each attribute of `<Keyframe>`, with the field that it stores, or stores a `part` of. */
export const KEYFRAME_ATTRIBUTES = ENTRIES.flatMap(
  ([field, entry]): { field: FieldName; part?: string; attribute: Attribute }[] => {
    if (!('parts' in entry)) return [{ field, attribute: entry }];
    return entry.element
      ? []
      : Object.entries(entry.parts).map(([part, attribute]) => ({ field, part, attribute }));
  },
);

/** The fields that are stored as children of `<Keyframe>`. */
export const CHILD_FIELDS = ENTRIES.flatMap(([field, entry]) =>
  'parts' in entry && entry.element ? { field, element: entry.element, parts: entry.parts } : [],
);

export const itemsOf = (frame: Frame, field: FieldName): readonly Item[] =>
  (frame[field] as readonly Item[] | undefined) ?? [];

/** The optional fields that a frame has, with all that is measured on its art changed. */
export function remeasured(
  frame: Frame,
  change: Record<'x' | 'y' | 'length', (value: number) => number>,
): Partial<Frame> {
  const changed = (value: unknown, entry: AnyField): unknown => {
    if (Array.isArray(value)) return value.map((item) => changed(item, entry));
    if (value === undefined) return value;
    if (!('parts' in entry)) {
      const { holds } = entry;
      return holds === 'x' || holds === 'y' || holds === 'length' ? change[holds](value as number) : value;
    }
    const item = value as Item;
    const parts = Object.entries(entry.parts).flatMap(([part, attribute]) =>
      part in item ? [[part, changed(item[part], attribute)] as const] : [],
    );
    return { ...item, ...Object.fromEntries(parts) };
  };
  return Object.fromEntries(
    OPTIONAL_FIELDS.flatMap((name) =>
      frame[name] === undefined ? [] : [[name, changed(frame[name], FIELDS[name])]],
    ),
  );
}
