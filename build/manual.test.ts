// README.md and docs/, as GitHub shows them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parsers } from 'prettier/plugins/markdown';
import { expect, test } from 'vitest';
import { SEVERITIES } from '../shared/animation/problems/problem';

const ROOT = join(import.meta.dirname, '..');
const PAGES = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);

const withDescendants = (node) => [node, ...(node.children ?? []).flatMap(withDescendants)];
const nodesIn = async (path) => withDescendants(await parsers.markdown.parse(readFileSync(path, 'utf8'), {}));
const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');

const targetsOf = ({ type, url, value }) =>
  type === 'html'
    ? [...value.matchAll(/\b(?:src|href)="([^"]*)"/g)].map(([, target]) => target)
    : (url ?? []);

const anchorOf = (heading) =>
  textOf(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

async function leadsSomewhere(page, target) {
  const [file, anchor] = decodeURI(target).split('#');
  const path = file ? join(dirname(page), file) : page;
  if (!existsSync(path)) return false;
  if (anchor === undefined || !path.endsWith('.md')) return true;
  return (await nodesIn(path)).some((node) => node.type === 'heading' && anchorOf(node) === anchor);
}

test.each(PAGES)('every file, heading and picture that %s links to exists', async (name) => {
  const page = join(ROOT, name);
  const broken = [];
  for (const target of (await nodesIn(page)).flatMap(targetsOf)) {
    if (!URL.canParse(target) && !(await leadsSomewhere(page, target))) broken.push(target);
  }
  expect(broken).toEqual([]);
});

test('docs/problems.md lists every problem under its severity', async () => {
  const listed = {};
  let severity;
  for (const node of await nodesIn(join(ROOT, 'docs/problems.md'))) {
    if (node.type === 'heading') severity = anchorOf(node).replace(/s$/, '');
    const code = node.type === 'tableRow' && node.children[0].children[0];
    if (code?.type === 'inlineCode') listed[code.value] = severity;
  }
  expect(listed).toEqual(SEVERITIES);
});
