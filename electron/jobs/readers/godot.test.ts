import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { frameDataOf } from '#shared/formats/frame-data';
import { keyreel, scratch } from '../../cli/console.fixture';
import { loadAnimation } from '../../files/animations';
import { aroundAnchors, png, strip } from '../pictures.fixture';
import { readSource } from '../read-sources';
import {
  animations,
  CELLS,
  clip,
  Ext,
  ext,
  importing,
  inProject,
  node,
  red,
  reds,
  regionOf,
  Sub,
  sub,
  tres,
  tscn,
} from './godot.fixture';

const cells = (name, numbers, options) => clip(name, numbers.map(Sub), options);
const frames = (id, ...clips) => sub(id, 'SpriteFrames', animations(...clips));
const sprite = (path, id, ...lines) => node(path, 'AnimatedSprite2D', `sprite_frames = ${Sub(id)}`, ...lines);
const oneSprite = (...lines) =>
  tscn(CELLS, frames('f', cells('a', [0, 1, 2])), sprite('/Hero', 'f', ...lines));
/** SpriteFrames whose only frame is the sub-resource or file `t`. */
const showing = (...sections) =>
  tres(
    'SpriteFrames',
    ...sections,
    animations(clip('a', [sections.at(-1).startsWith('[ext') ? Ext('t') : Sub('t')])),
  );
const atlasFile = (path, region) => tres('AtlasTexture', ext(1, path), regionOf(Ext(1), region));
const byName = (clips) => Object.fromEntries(clips.map(({ name, pictures }) => [name, pictures.join('')]));

describe('a scene', () => {
  test('is read whatever else it holds', async () => {
    const { clips, err } = await importing({
      'a.tscn': `\ufeff; a comment with " and [\r\n${oneSprite(
        'type = 3',
        'script/source = "func _ready():\n\tprint(\\"[node name=\\\\\\"x\\\\\\"]\\") ; not a comment\n[resource]\n"',
        '0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, 1e-05, inf, -inf, inf_neg, nan)',
        '"metadata/이름 = 1" = &"\\U01F409"',
        '속도 = ^"a/b:c" ; the end',
        'data = PackedByteArray("AAEC")',
        'items = Array[ExtResource("sheet")]([null, Color(1, 1, 1, 1), #ff00ff, NodePath("..")])',
        'table = Dictionary[Vector2i, Array]({\nVector2i(0, 1): [],\n{ "toString": 1 }: Callable()\n})',
        'key = Object(InputEventKey,"resource_name":"","keycode":65,"script":null)\n',
        '[node name="N" type="Node" parent="." unique_id=7 groups=["a"] node_paths=PackedStringArray("b")]',
        '[connection signal="s" from="." to="." method="m" binds= [1]]',
        '[editable path="N"]',
      )}`,
    });
    expect([err, clips]).toEqual([
      '',
      [{ name: 'a', loop: true, times: [0.2, 0.2, 0.2], pictures: [red(0), red(1), red(2)] }],
    ]);
  });

  test('names its sprites’ animations apart, and gives shared frames once', async () => {
    const { clips, err } = await importing({
      'a.tscn': tscn(
        ext('x', 'res://art/hat.tres', 'SpriteFrames'),
        CELLS,
        frames('body', cells('idle', [0]), cells('run', [1]), cells('default', [])),
        frames('sword', cells('Idle', [2])),
        frames('dust', cells('default', [3])),
        sub('skin', 'SpriteFrames', 'resource_name = "Gold"', animations(cells('run', [2, 2]))),
        node('/Hero', 'CharacterBody2D', `skins = [${Sub('skin')}]`),
        sprite('AnimatedSprite2D', 'body'),
        sprite('Shadow', 'body'),
        sprite('Sword/AnimatedSprite2D', 'sword'),
        sprite('Dust', 'dust'),
        node('Hat', 'AnimatedSprite3D', `sprite_frames = ${Ext('x')}`),
      ),
      'art/hat.tres': tres('SpriteFrames', CELLS, animations(cells('tip', [3, 0]))),
    });
    expect([err, byName(clips)]).toEqual([
      '',
      {
        Hero_idle: red(0),
        Hero_run: red(1),
        Sword_Idle: red(2),
        Dust: red(3),
        Gold_run: red(2, 2),
        tip: red(3, 0),
      },
    ]);
  });

  test('tells nodes of one name apart by their parents', async () => {
    const sides = ['Left', 'Right'];
    const { clips } = await importing({
      'a.tscn': tscn(
        CELLS,
        ...sides.map((side, x) => frames(side, cells('default', [x]))),
        node('/Boss', 'Node2D'),
        ...sides.map((side) => sprite(`${side}/Eye`, side)),
      ),
    });
    expect(byName(clips)).toEqual({ Left_Eye: red(0), Right_Eye: red(1) });
  });

  test.each([
    [2, 0.1, red(0, 1, 2)],
    [-0.5, 0.4, red(2, 1, 0)],
    [0, 0.2, red(0, 1, 2)],
  ])('plays at a speed scale of %s', async (scale, time, order) => {
    const { clips, pictures } = await importing({ 'a.tscn': oneSprite(`speed_scale = ${scale}`) });
    expect([clips[0].times[0], pictures.join('')]).toEqual([time, order]);
  });

  test.each([
    ['2D', '', ['2x2 at -1,-2', '4x6 at -2,-6']],
    ['2D', 'offset = Vector2(1, -3)', ['2x2 at 0,-4', '4x6 at -1,-6']],
    ['2D', 'centered = false', ['2x2 at 0,0', '4x6 at 0,0']],
    ['2D', 'offset = Vector2(1, -3)\nflip_h = true', ['2x2 at -2,-4', '4x6 at -3,-6']],
    ['3D', 'offset = Vector2(1, 3)', ['2x2 at 0,-4', '4x6 at -1,-6']],
    ['3D', 'centered = false', ['2x2 at 0,-2', '4x6 at 0,-6']],
  ])('stands a %s sprite with “%s” on its origin', async (space, lines, places) => {
    const { path, err } = await importing({
      'a.tscn': tscn(
        ext('sheet', 'res://sheet.png'),
        sub('small', 'AtlasTexture', regionOf(Ext('sheet'), '0, 0, 2, 2')),
        frames('f', clip('a', [Sub('small'), Ext('sheet')])),
        node('/Hero', `AnimatedSprite${space}`, `sprite_frames = ${Sub('f')}`, lines),
      ),
      'sheet.png': png(4, 6),
    });
    expect(await aroundAnchors(path('out/a.xml'))).toEqual(places);
    expect(err.includes('flips “Hero”')).toBe(lines.includes('flip'));
  });

  test('takes the settings that a node inherits', async () => {
    const { clips, path } = await importing({
      'a.tscn': tscn(
        ext('base', 'res://middle.tscn', 'PackedScene'),
        CELLS,
        frames('f', cells('a', [0])),
        node('/Level', 'Node2D'),
        node('Slime', Ext('base')),
        node('Slime/Art', '', `sprite_frames = ${Sub('f')}`),
      ),
      'middle.tscn': tscn(
        ext('base', 'base.tscn', 'PackedScene'),
        node('/Red', Ext('base')),
        node('Art', '', 'speed_scale = 4.0'),
      ),
      'base.tscn': tscn(
        node('/Slime', 'Node2D'),
        node('Art', 'AnimatedSprite2D', 'speed_scale = 2.0', 'centered = false'),
      ),
    });
    expect([clips[0].times, await aroundAnchors(path('out/a.xml'))]).toEqual([[0.05], ['1x1 at 0,0']]);
  });

  test('leaves out a sprite whose frames are binary, and says so', async () => {
    const { clips, err } = await importing({
      'a.tscn': [
        oneSprite(),
        ext('x', 'res://fx.res', 'SpriteFrames'),
        node('Fx', 'AnimatedSprite', `frames = ${Ext('x')}`),
      ].join('\n'),
    });
    expect([clips.length, err]).toEqual([1, expect.stringMatching(/“Fx” is left out.*fx\.res.*Save As/)]);
  });
});

test.each([
  [0, [0, 1, 2], false, [0, 1, 2]],
  [1, [0, 1, 2], true, [0, 1, 2]],
  [2, [0, 1, 2, 3], true, [0, 1, 2, 3, 2, 1]],
  [2, [0, 1], true, [0, 1]],
  [2, [0], true, [0]],
])('loop mode %s of %j', async (mode, listed, loop, order) => {
  const text = tres(
    'SpriteFrames',
    CELLS,
    animations(cells('a', listed, { loop: mode, speed: 1, durations: [1, 2, 3, 4] })),
  );
  expect((await importing({ 'a.tres': text })).clips).toEqual([
    { name: 'a', loop, pictures: order.map((x) => red(x)), times: order.map((x) => x + 1) },
  ]);
});

describe('a texture', () => {
  const sheet = ext('sheet', 'res://sheet.png');
  const inner = sub('inner', 'AtlasTexture', regionOf(Ext('sheet'), '2, 0, 3, 1', '1, 0, 2, 0'));

  test.each([
    ['no size', Ext('sheet'), '0, 0, 0, 0', '0, 0, 5, 5', red(0, 1, 2, 3, 4, 5, 6, 7)],
    ['no height', Ext('sheet'), '2, 0, 2, 0', '1, 0, 1, 9', red(null, 2, 3)],
    ['a broken width', Ext('sheet'), '2, 0, 2.9, 1', '', red(2, 3)],
    ['a margin that shrinks it', Ext('sheet'), '2, 0, 3, 1', '0, 0, -1, 0', red(2, 3)],
    ['all of another', Sub('inner'), '0, 0, 0, 0', '', red(null, 2, 3, 4, null)],
    ['part of another', Sub('inner'), '2, 0, 3, 1', '1, 0, 1, 0', red(null, 3, 4, null)],
    ['another’s margin only', Sub('inner'), '0, 0, 1, 1', '', red(null)],
  ])('has a region of %s', async (_, atlas, region, margin, picture) => {
    const text = showing(sheet, inner, sub('t', 'AtlasTexture', regionOf(atlas, region, margin)));
    expect((await importing({ 'a.tres': text })).pictures).toEqual([picture]);
  });

  test('with a normal map gives its colours', async () => {
    const text = showing(sheet, inner, sub('t', 'CanvasTexture', `diffuse_texture = ${Sub('inner')}`));
    expect((await importing({ 'a.tres': text })).pictures).toEqual([red(null, 2, 3, 4, null)]);
  });

  test('that has lost its image is a blank of its size', async () => {
    const text = showing(
      sub('lost', 'CompressedTexture2D'),
      sub('t', 'AtlasTexture', regionOf(Sub('lost'), '0, 0, 2, 1')),
    );
    expect(await importing({ 'a.tres': text })).toMatchObject({
      pictures: [red(null, null)],
      err: expect.stringContaining('left blank'),
    });
  });

  test('in a file of its own has paths from there, and counts among the source’s files', async () => {
    const path = scratch(
      inProject({
        'a.tres': showing(ext('t', 'res://art/outer.tres')),
        'art/outer.tres': atlasFile('parts/inner.tres', '1, 0, 1, 1'),
        'art/parts/inner.tres': atlasFile('../sheet.png', '2, 0, 3, 1'),
        'art/sheet.png': reds(16),
      }),
    );
    const { clips, images, texts } = await readSource(path('a.tres'), 'godot', {}, []);
    expect(clips[0].frames).toMatchObject([{ x: 3, width: 1 }]);
    expect([...images.values(), ...texts]).toEqual(
      ['art/sheet.png', 'art/outer.tres', 'art/parts/inner.tres'].map(path),
    );
  });
});

describe('a path', () => {
  const [far, near, moved] = [1, 2, 3].map((first) => reds(first, 1));
  const hash = createHash('md5').update('res://art/x.png').digest('hex');
  const copy = (type, path) => sub('t', type, `load_path = "res://${path}"`);
  const uidFile = (uid) => `[remap]\n\nimporter="texture"\nuid="${uid}"\n`;
  const files = {
    'x.png': far,
    'x.png.import': uidFile('uid://far'),
    'enemy/x.png': near,
    'art/x.png': moved,
    'art/x.png.import': uidFile('uid://moved'),
    'art/cell.tres': atlasFile('res://sheet.png', '7, 0, 1, 1').replace(
      'format=3',
      'format=3 uid="uid://cell"',
    ),
  };

  test.each([
    [ext('t', 'res://x.png'), 1],
    [ext('t', 'res://X.PNG'), 1],
    [ext('t', 'x.png'), 2],
    [ext('t', '../art/x.png'), 3],
    [ext('t', 'res://x.png', 'Texture2D', 'uid://far'), 1],
    [ext('t', 'res://x.png', 'Texture2D', 'uid://unknown'), 1],
    [ext('t', 'res://x.png', 'Texture2D', 'uid://moved'), 3],
    [ext('t', 'res://gone.png', 'Texture2D', 'uid://moved'), 3],
    [ext('t', 'res://gone.tres', 'Texture2D', 'uid://cell'), 7],
    [ext('t', 'uid://moved'), 3],
    [ext('t', 'uid://cell'), 7],
    [copy('StreamTexture', `.import/x.png-${hash}.stex`), 3],
    [copy('CompressedTexture2D', `.godot/imported/x.png-${hash}.s3tc.ctex`), 3],
  ])('in %s leads where it does in Godot', async (texture, value) => {
    const { pictures, err } = await importing({ 'enemy/a.tres': showing(texture), ...files });
    expect([pictures, err]).toEqual([[red(value)], '']);
  });

  test('starts at the nearest project', async () => {
    const text = showing(ext('t', 'res://x.png'));
    const { pictures } = await importing({ 'enemy/deep/a.tres': text, ...files, 'enemy/project.godot': '' });
    expect(pictures).toEqual([red(2)]);
  });

  test('that leads nowhere in the project takes a stand-in only with a warning', async () => {
    const { pictures, err } = await importing({
      'enemy/a.tres': showing(ext('t', 'res://x.png')),
      'enemy/x.png': near,
    });
    expect([pictures, err]).toEqual([[red(2)], expect.stringContaining('“res://x.png” was not found')]);
  });

  test('is looked for in the folders above when there is no project', async () => {
    const text = showing(ext('t', 'res://art/cell.tres'));
    const { pictures, err } = await importing({ 'enemy/a.tres': text, ...files, 'project.godot': null });
    expect([pictures, err]).toEqual([[red(7)], '']);
  });
});

test.each([
  ['Godot 3', (data) => `__meta__ = {\n"keyreel": ${data}\n}`],
  ['Godot 4', (data) => `metadata/keyreel = ${data}`],
])('marks in the metadata of %s come back while they fit the frames', async (_, metadata) => {
  const marked = { moveX: 2, pivot: { x: 1, y: 0.5 }, events: [{ name: 'step' }] };
  const data = JSON.stringify({ kept: [{}, marked], longer: [marked], renamed: [marked] });
  const listed = animations(cells('kept', [0, 1]), cells('longer', [0, 1]), cells('constructor', [0]));
  const { path, err } = await importing({
    'a.tres': tres('SpriteFrames', CELLS, `${listed}\n${metadata(data)}`),
  });
  const keyframesOf = async (name) => (await loadAnimation(path(`out/${name}.xml`))).animation.keyframes;
  expect((await keyframesOf('kept'))[1]).toMatchObject(marked);
  expect((await keyframesOf('longer'))[0].moveX).toBeUndefined();
  expect(err.match(/\w+(?=” was changed)/g)).toEqual(['longer', 'renamed']);
});

test.each(['godot3', 'godot4'])('what is exported as %s comes back with all its marks', async (format) => {
  const inside =
    '<Box Type="hit" X="1" Y="2" Width="3" Height="1.5"/><Point Name="hand" X="2" Y="1"/><Event Name="step"/>';
  const text = strip('a', [0.1, 0.1], { inside }).replace('Time=', 'PivotX="1" PivotY="3" MoveX="2.5" Time=');
  const path = scratch({ 'sheet.png': png(8, 4), 'a.xml': text });
  await keyreel('export', path('a.xml'), '--format', format, '--out', path('godot'));
  const [file] = readdirSync(path('godot')).filter((name) => name.endsWith('.tres'));
  await keyreel('import', path(`godot/${file}`), '--out', path('back'));
  const dataIn = async (name) => (await loadAnimation(path(name))).animation.keyframes.map(frameDataOf);
  const data = await dataIn('back/a.xml');
  expect(Object.keys(data[0]).sort()).toEqual(['boxes', 'events', 'moveX', 'pivot', 'points']);
  expect(data).toEqual(await dataIn('a.xml'));
});

test('very many damaged marks are left out', async () => {
  const metadata = `metadata/keyreel = { "a": [{ "boxes": [${'{},'.repeat(1e5)}] }] }`;
  const text = tres('SpriteFrames', CELLS, `${animations(cells('a', [0]))}\n${metadata}`);
  expect(await importing({ 'a.tres': text })).toMatchObject({
    code: 0,
    err: expect.stringContaining('left out'),
  });
});

const large = `; ${'x'.repeat(2 ** 24)}\n${atlasFile('res://sheet.png', '0, 0, 1, 1')}`;

test.each([
  [
    'no SpriteFrames',
    { 'a.tscn': tscn(node('/A', 'Sprite2D'), node('P', 'AnimationPlayer')) },
    'has no SpriteFrames',
  ],
  ['another kind of resource', { 'a.tres': tres('Theme', '') }, 'is not SpriteFrames'],
  ['binary frames', { 'a.tscn': tscn(ext('x', 'res://f.res', 'SpriteFrames')) }, 'Save As'],
  ['a binary texture', { 'a.tres': showing(ext('t', 'res://f.res')) }, 'Save As'],
  ['an embedded image', { 'a.tres': showing(sub('t', 'ImageTexture')) }, 'as a PNG file'],
  ['a missing resource', { 'a.tres': showing(ext('t', 'res://f.tres')) }, '“res://f.tres” was not found'],
  ['an unknown uid', { 'a.tres': showing(ext('t', 'uid://gone')) }, '“uid://gone” was not found'],
  [
    'a damaged neighbour',
    { 'a.tres': showing(ext('t', 'res://f.tres')), 'f.tres': '[a]\nb = "' },
    'f.tres:2',
  ],
  [
    'a circle of files',
    { 'a.tres': showing(ext('t', 'f.tres')), 'f.tres': atlasFile('./f.tres', '0, 0, 1, 1') },
    'itself as its atlas',
  ],
  [
    'a path that leaves for the network',
    { 'a.tres': showing(ext('t', 'res:////host.invalid/s/x.png')) },
    'on the network',
  ],
  ['an endless offset', { 'a.tscn': oneSprite('offset = Vector2(inf, 0)') }, 'offset'],
  ['values nested without end', { 'a.tscn': oneSprite(`a = ${'Array['.repeat(1e4)}`) }, 'nested deeper'],
  ['a string that never ends', { 'a.tscn': oneSprite(`a = "${'\\"'.repeat(1e5)}`) }, 'damaged here'],
  [
    'one large file under many names',
    {
      'a.tres': tres(
        'SpriteFrames',
        ext(1, 'f.tres'),
        ext(2, './f.tres'),
        animations(clip('a', [Ext(1), Ext(2)])),
      ),
      'f.tres': large,
    },
    'together larger',
  ],
])('%s is refused with the cause', async (_, files, cause) => {
  expect(await importing(files)).toMatchObject({ code: 1, err: expect.stringContaining(cause), clips: [] });
});
