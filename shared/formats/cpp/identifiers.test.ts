import fc from 'fast-check';
import { expect, test } from 'vitest';
import { constantsOf, headerStemOf, namespaceOf } from './identifiers';
import { literalOf, unescaped } from './literals';

const constants = (names, rights?) => Object.fromEntries(constantsOf(names, rights));

test.each([
  ['attack2', 'kAttack2'],
  ['air attack', 'kAirAttack'],
  ['M_Fire1_Walk', 'kMFire1Walk'],
  ['HPBar', 'kHpBar'],
  ['combo 1-2', 'kCombo1_2'],
  ['2nd hit', 'k2NdHit'],
  ['Épée', 'kEpee'],
  ['공격 2', 'kGonggyeok2'],
  ['공격'.normalize('NFD'), 'kGonggyeok'],
  ['攻击', 'kU653BU51FB'],
  ['??/', 'kU3FU3FU2F'],
])('%s is %s', (name, constant) => expect(constants([name])).toEqual({ [name]: constant }));

test('names that would share a constant are told apart, whatever their order', () => {
  const names = ['air attack', 'air_attack', 'Left', 'left', 'character'];
  const rights = { taken: ['kCharacter'], first: ['left'] };
  const found = constants(names, rights);
  expect(constants([...names.toReversed(), 'air-attack'], rights)).toMatchObject(found);
  expect(Object.values(found).map((each) => each.replace(/_x\w+/, '*'))).toEqual([
    'kAirAttack*',
    'kAirAttack*',
    'kLeft*',
    'kLeft',
    'kCharacter*',
  ]);
  expect(new Set(Object.values(found)).size).toBe(names.length);
});

test.each([
  ['DarkKnight', 'dark_knight'],
  ['기사', 'gisa'],
  ['2B', '_2_b'],
  ['Class', 'class_'],
  ['detail', 'detail_'],
  ['Near', 'near_'],
  ['Rad1', 'rad1_'],
])('the character %s has the namespace %s', (name, namespace) =>
  expect(namespaceOf(headerStemOf(name))).toBe(namespace),
);

test('any text gives identifiers, and a literal in ASCII with no trigraph that reads back the same', () => {
  const piece = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('?', '??/', '\\', '"', '%41', '1'));
  const check = (pieces) => {
    const text = pieces.join('');
    expect(literalOf(text)).toMatch(/^(?!.*\?\?)[ -~]+$/);
    expect(unescaped(literalOf(text).slice(1, -1))).toBe(text);
    expect(namespaceOf(headerStemOf(text))).toMatch(/^(?!.*__)[a-z_][a-z\d_]*$/);
    for (const constant of constantsOf(pieces).values()) expect(constant).toMatch(/^(?!.*__)k\w+$/);
  };
  fc.assert(fc.property(fc.array(piece), check), { seed: 1 });
});
