import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import { layers } from './build/eslint-layers.js';

const forbid = (...group) => ({ 'no-restricted-imports': ['error', { patterns: [{ group }] }] });

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', '**/.cache', 'electron.vite.config.ts.*.mjs']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['{shared,electron,renderer,build}/**/*.{ts,tsx}'],
    ignores: ['**/*.{test,fixture}.ts'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/switch-exhaustiveness-check': 'error' },
  },
  {
    files: ['shared/**'],
    ignores: ['**/*.{test,fixture}.ts'],
    rules: forbid('node:*', 'electron', 'react', '**/electron/**', '**/renderer/**'),
  },
  {
    files: ['{shared,renderer}/**'],
    ignores: ['**/*.{test,fixture}.ts'],
    plugins: { keyreel: { rules: { layers } } },
    rules: { 'keyreel/layers': 'error' },
  },
  { files: ['electron/**'], rules: forbid('**/renderer/**') },
  {
    files: ['electron/**'],
    ignores: ['electron/desktop/**', 'electron/preload.ts'],
    rules: forbid('electron', '**/renderer/**'),
  },
  {
    files: ['electron/**'],
    ignores: [
      'electron/files/writer/**',
      'electron/files/real-path.ts',
      'electron/launcher/**',
      '**/*.{test,fixture}.ts',
    ],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `ImportDeclaration[source.value=/^node:fs/] ImportSpecifier[imported.name=/^(write|append|copy|cp|rename|truncate|createWrite)/]`,
          message: 'Files are changed through electron/files/writer/write.ts.',
        },
        {
          selector: `ImportDeclaration[source.value=/^node:fs/] ImportSpecifier[imported.name=/^realpath/]`,
          message: 'It turns a mapped drive into a network path. Use canonicalPath.',
        },
      ],
    },
  },
  {
    files: ['renderer/**'],
    ignores: ['**/*.{test,fixture}.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...forbid('node:*', 'electron', '**/electron/**'),
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
);
