// Writes resources and scenes as Godot's editor saves them.
import { readdirSync } from 'node:fs';
import { keyreel, scratch } from '../../cli/console.fixture';
import { png, shownIn } from '../pictures.fixture';

/** A sheet of one row, on which a pixel's red is its x plus `first`. */
export const reds = (first = 0, width = 8) => png(width, 1, (x) => [first + x, 0, 0, 255]);
export const red = (...values) =>
  values
    .map((value) => (value === null ? '00000000' : `${value.toString(16).padStart(2, '0')}0000ff`))
    .join('');

export const ext = (id, path, type = 'Texture2D', uid = '') =>
  `[ext_resource type="${type}" ${uid && `uid="${uid}" `}path="${path}" id="${id}"]`;
export const sub = (id, type, ...lines) => [`[sub_resource type="${type}" id="${id}"]`, ...lines].join('\n');
export const [Ext, Sub] = ['ExtResource', 'SubResource'].map((type) => (id) => `${type}("${id}")`);

export const regionOf = (atlas, region, margin) =>
  `atlas = ${atlas}\nregion = Rect2(${region})${margin ? `\nmargin = Rect2(${margin})` : ''}`;

/** Sub-resources named 0 to 3, each one pixel of `res://sheet.png`. */
export const CELLS = [
  ext('sheet', 'res://sheet.png'),
  ...[0, 1, 2, 3].map((x) => sub(x, 'AtlasTexture', regionOf(Ext('sheet'), `${x}, 0, 1, 1`))),
].join('\n\n');

export const clip = (name, textures, { loop = true, speed = 5, durations = [] } = {}) =>
  `{\n"frames": [${textures
    .map((texture, index) => `{\n"duration": ${durations[index] ?? '1.0'},\n"texture": ${texture}\n}`)
    .join(', ')}],\n"loop": ${loop},\n"name": &"${name}",\n"speed": ${speed}\n}`;
export const animations = (...clips) => `animations = [${clips.join(', ')}]`;

export const tres = (type, ...sections) =>
  [
    `[gd_resource type="${type}" format=3]`,
    ...sections.slice(0, -1),
    `[resource]\n${sections.at(-1)}\n`,
  ].join('\n\n');
export const tscn = (...sections) => ['[gd_scene format=3]', ...sections].join('\n\n');

/** `path` is the node's from the root, or the root's name after a slash. */
export function node(path, kind, ...lines) {
  const parts = path.split('/');
  const name = parts.pop();
  const parent = path.startsWith('/') ? '' : ` parent="${parts.join('/') || '.'}"`;
  const origin = !kind ? '' : kind.startsWith('Ext') ? ` instance=${kind}` : ` type="${kind}"`;
  return [`[node name="${name}"${origin}${parent}]`, ...lines].join('\n');
}

export const inProject = (files) =>
  Object.fromEntries(
    Object.entries({ ...files, 'project.godot': '', 'sheet.png': reds(), ...files }).filter(
      ([, content]) => content !== null,
    ),
  );

/** Imports the first of the files, in a project that has `sheet.png`. A file that is null is left out. */
export async function importing(files) {
  const path = scratch(inProject(files));
  const result = await keyreel('import', path(Object.keys(files)[0]), '--out', path('out'));
  const clips = readdirSync(path()).includes('out') ? await shownIn(path('out')) : [];
  return { ...result, path, clips, pictures: clips[0]?.pictures };
}
