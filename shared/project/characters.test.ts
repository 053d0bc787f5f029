import { expect, test } from 'vitest';
import { stemOf } from '../basics/paths';
import { charactersOf, controlsOf, prefixOf } from './characters';
import { NO_FOLDER_SETTINGS } from './folder-settings';
import { withCharacter } from './renaming';
import { pruned, treeOf } from './tree';

const filesIn = (folder, stems) => stems.split(' ').map((stem) => `${folder}/${stem}.xml`);
const outline = (characters) =>
  Object.fromEntries(characters.map(({ name, files }) => [name, files.map(stemOf).join(' ')]));
const guess = (stems, folder = '/game/Monster', settings = NO_FOLDER_SETTINGS) =>
  charactersOf(folder, filesIn(folder, stems), settings);

test.each([
  [{ M1: 'M1_Idle M1_Walk', M_Fire1: 'M_Fire1_Attack M_Fire1_Walk', M_Ice1: 'M_Ice1_Attack M_Ice1_Walk' }],
  [{ Bat: 'BatIdle BatFly', Slime: 'SlimeIdle SlimeJump' }],
  [{ bat: 'bat-idle', slime: 'slime-idle' }],
  [{ Monster: 'Idle Walk', Fire: 'Fire_Idle Fire_Walk' }],
  [{ Monster: 'idle walk slow_walk heavy_attack light_attack' }],
  [{ Monster: 'idle_left idle_right left_walk right_walk' }],
  [{ Monster: 'orc_idle orc_walk orc_slow_walk' }],
  [{ Monster: 'attack1 attack2 attack3' }],
  [{ Monster: 'orc_idle orc_attack1 orc_attack2 orc_air_attack1 orc_air_attack2' }],
  [{ Enemy: 'Idle_Enemy Run_Enemy', Player: 'Idle_Player Run_Player_Left' }],
  [{ Monster: 'idle_left walk_left idle_right walk_right' }],
  [{ Monster: 'idle_start walk_start idle_loop walk_loop' }],
])('characters are guessed from file names: %j', (expected) => {
  expect(outline(guess(Object.values(expected).join(' ')))).toEqual(expected);
});

test('a folder named Animations gives its character a better name', () => {
  expect(guess('idle walk', '/game/Knight/Animations')[0].name).toBe('Knight');
  expect(guess('orc_idle orc_walk', '/assets/anims')[0].name).toBe('orc');
});

test('a new file of a character starts as the others do', () => {
  expect(guess('Idle Walk M_Ice1_Idle M_Ice1_Walk').map(prefixOf)).toEqual(['', 'M_Ice1_']);
});

test('the designer’s correction is stored only while it differs from the guess', () => {
  const stems = 'Bat_Idle Bat_Walk Slime_Idle Slime_Walk';
  const folder = { path: '/game/Monster', files: filesIn('/game/Monster', stems) };
  const moved = withCharacter(NO_FOLDER_SETTINGS, folder, [folder.files[3]], 'Bat');
  expect(moved.characters).toEqual({ 'Slime_Walk.xml': 'Bat' });
  expect(outline(guess(stems, folder.path, moved))).toEqual({
    Bat: 'Bat_Idle Bat_Walk Slime_Walk',
    Slime: 'Slime_Idle',
  });
  expect(withCharacter(moved, folder, [folder.files[3]], 'Slime')).toEqual(NO_FOLDER_SETTINGS);
});

test('bindings stored for a whole folder stay with the character that they play', () => {
  const all = guess('Bat_Idle Bat_Walk Slime_Idle Slime_Walk');
  const playtest = { rest: 'Slime_Idle.xml', bindings: [] };
  const [bat, slime] = all.map((each) => controlsOf({ version: 1, playtest }, each, all));
  expect([bat.stored, slime.stored]).toEqual([undefined, playtest]);
  expect(bat.replacedBy({ bindings: [] })).toMatchObject({ playtest, playtests: { Bat: { bindings: [] } } });
});

test('the tree leaves out the folders that only lead to it, and a search keeps the way to each match', () => {
  const tree = treeOf('/game', [
    ...guess('Idle Walk', '/game/Assets/Animation/Hero'),
    ...guess('Bat_Idle Slime_Idle', '/game/Assets/Animation/Monster'),
  ]);
  const namesOf = ({ branches }) => branches.flatMap((each) => [each.name, ...namesOf(each)]);
  expect(namesOf(tree)).toEqual(['Hero', 'Monster', 'Bat', 'Slime']);
  expect(namesOf(pruned(tree, (path) => path.includes('Slime')))).toEqual(['Monster', 'Slime']);
});
