// Two small games, laid out as real ones are. Each is a record from a file's path to its content.
import { blockSheet } from './art';
import { animationXml, CELL, COLORS, squaresSheet } from './samples';

export const sisterXml = (name, texture, times = [150, 150], type = 1) =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<Animation Name="${name}" Type="${type}" TexturePath="${texture}" TextureSizeX="128" TextureSizeY="64">`,
    ...times.map(
      (time, index) =>
        `    <Keyframe OffsetX="${index * CELL}" OffsetY="0" SizeX="${CELL}" SizeY="${CELL}" Time="${time}"/>`,
    ),
    '</Animation>',
    '',
  ].join('\n');

/** 96 × 32: three figures in a row, each in a cell of its own. */
export const slashSheet = () =>
  blockSheet(
    3 * CELL,
    CELL,
    COLORS.slice(0, 3).map((color, index) => [index * CELL + 6, 4, 20, 24, color]),
  );

const HERO = 'Assets/Texture/hero.png';
const MONSTERS = 'Assets/Texture/monsters.png';

/** It counts milliseconds, and its paths start from its root. One sheet has no animation yet. */
export const sisterGame = () => ({
  'Game.sln': '',
  'Scene/Player.cpp': [
    '// "Assets/Animation/Hero/Old.xml" is no longer loaded.',
    'void Player::Start() {',
    '  animator->Load("Assets/Animation/Hero/Walk.xml");',
    '  animator->Play("Walk");',
    '}',
  ].join('\r\n'),
  [HERO]: squaresSheet(),
  [MONSTERS]: squaresSheet('png', COLORS.toReversed()),
  'Assets/Texture/hero_slash.png': slashSheet(),
  'Assets/Animation/Hero/Idle.xml': sisterXml('Idle', HERO, [600, 600]),
  'Assets/Animation/Hero/Walk.xml': sisterXml('Walk', HERO),
  'Assets/Animation/Monster/Bat_Idle.xml': sisterXml('BatIdle', MONSTERS),
  'Assets/Animation/Monster/Bat_Walk.xml': sisterXml('BatWalk', MONSTERS),
  'Assets/Animation/Monster/Slime_Idle.xml': sisterXml('SlimeIdle', MONSTERS),
  'Assets/Animation/Monster/Slime_Walk.xml': sisterXml('SlimeWalk', MONSTERS),
  'Assets/Maps/level.xml': '<Map><Tile/></Map>',
  'x64/Debug/Assets/Animation/Hero/Walk.xml': sisterXml('Walk', HERO),
  '.git/stray.xml': sisterXml('Stray', HERO),
});

/** Its code chooses the sheet. */
export const standardGame = () => ({
  'CMakeLists.txt': '',
  'src/main.cpp': 'auto sheet = LoadTexture("assets/hero/sheet.png");\nLoad("assets/hero/walk.xml");\n',
  'assets/hero/sheet.png': squaresSheet(),
  'assets/hero/idle.xml': animationXml({ name: 'Idle', times: [0.2, 0.2] }),
  'assets/hero/walk.xml': animationXml(),
});
