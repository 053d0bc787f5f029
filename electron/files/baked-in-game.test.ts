import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DIALECTS } from '#shared/animation/model';
import { rect } from '#shared/sheet/sheets.fixture';
import { loadAllInGame } from '../../e2e/game/game';
import { keyreel, scratch } from '../cli/console.fixture';
import { animationAt, magentaPng, xmlOf } from '../cli/sheet.fixture';

test.each(DIALECTS)(
  'the unchanged %s game loads the same frames with the source record as without',
  async (dialect) => {
    const rects = [rect(20, 10, 6, 10), rect(27, 6, 16, 14)];
    const path = scratch({ 'a.png': await magentaPng(80, 30, rects), 'walk.xml': xmlOf('a.png', rects) });
    await keyreel('edit', path('walk.xml'), '--dialect', dialect);
    await keyreel('steady', path('walk.xml'), '--out', path(), '--force');
    const text = readFileSync(path('walk.xml'), 'utf8');
    expect(text).toMatch(/SourcePath="a.png".*SourceX="20".*PlaceY=/s);
    writeFileSync(path('bare.xml'), text.replace(/ (Source|Place)\w+="[^"]*"/g, ''));

    const [baked, bare] = loadAllInGame([path('walk.xml'), path('bare.xml')], { dialect, root: path() });
    expect(baked).toEqual(bare);
    expect(baked.keyframes.map((values) => values.slice(0, 4))).toEqual(
      animationAt(path('walk.xml')).keyframes.map(({ x, y, width, height }) => [x, y, width, height]),
    );
  },
);
