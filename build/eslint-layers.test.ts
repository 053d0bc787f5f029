import { resolve } from 'node:path';
import { Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layers } from './eslint-layers.js';

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { keyreel: { rules: { layers } } },
  rules: { 'keyreel/layers': 'error' },
};
const complaints = (file, code) =>
  new Linter().verify(code, config, resolve(file)).map(({ message }) => message);

test.each([
  ['renderer/core/a.ts', `import type { A } from '../features/sheet';`, /core lies below features/],
  ['renderer/ui/a.ts', `type A = import('../canvas/camera').Camera;`, /ui lies below canvas/],
  ['renderer/features/sheet/a.ts', `await import('../marks');`, /do not import each other/],
  ['renderer/app/a.ts', `export { a } from '../features/sheet/tool';`, /entry file/],
  ['shared/sheet/grid/a.ts', `import { a } from '../../project/check';`, /sheet lies below project/],
  ['shared/xml/a.ts', `import { a } from '#shared/bridge';`, /xml lies below bridge/],
  ['shared/new/a.ts', `import { a } from '../xml/tree';`, /Give shared.new its place/],
])('%s may not say %s', (file, code, message) => {
  expect(complaints(file, code)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['renderer/features/sheet/a.ts', `import './tool'; import '../../core/editor'; import '#shared/bridge';`],
  ['renderer/app/a.ts', `import '../features/sheet';`],
  ['shared/bridge.ts', `import './settings'; import './project/project';`],
])('%s may say %s', (file, code) => expect(complaints(file, code)).toEqual([]));
