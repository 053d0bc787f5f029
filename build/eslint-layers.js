import { dirname, join, relative, sep } from 'node:path';

/**
 * A folder may import only those before it in its list. Its subfolders are part of it.
 * @type {Record<string, string[]>}
 */
const LAYERS = {
  shared: [
    'locales',
    'basics',
    'xml',
    'animation',
    'engine',
    'character',
    'directions',
    'sheet',
    'formats',
    'editing',
    'project',
    'commands',
  ],
  renderer: ['core', 'ui', 'canvas', 'workspace', 'animation', 'features', 'app'],
};

const ROOT = join(import.meta.dirname, '..');

/**
 * Files that lie directly in `shared/` or `renderer/` come last.
 * @param {string} path
 */
function placeOf(path) {
  const [area = '', layer = '', ...rest] = relative(ROOT, path).split(sep);
  const isInFolder = rest.length > 0 || LAYERS[area]?.includes(layer);
  const rank = isInFolder ? (LAYERS[area]?.indexOf(layer) ?? -1) : Infinity;
  return { area, layer, rank, feature: layer === 'features' && rest[0], isEntry: rest.length === 1 };
}

/** @type {(from: ReturnType<typeof placeOf>, to: ReturnType<typeof placeOf>) => string | undefined} */
function complaintAbout(from, to) {
  if (from.area !== to.area || !LAYERS[from.area]) return undefined;
  const unlisted = [from, to].find(({ rank }) => rank < 0);
  if (unlisted) return `Give ${unlisted.area}/${unlisted.layer} its place in build/eslint-layers.js.`;
  if (to.rank > from.rank) return `${from.layer} lies below ${to.layer}, and may not import it.`;
  if (!to.feature || to.feature === from.feature) return undefined;
  if (from.feature) return 'Features do not import each other. Move what they share to a lower layer.';
  return to.isEntry ? undefined : 'Only the entry file of a feature is imported from outside it.';
}

/**
 * Keeps the folders from forming a circle. Type imports and late imports count too.
 * @type {import('eslint').Rule.RuleModule}
 */
export const layers = {
  create(context) {
    /** @param {{ source?: import('estree').Literal | null }} node */
    const check = ({ source }) => {
      const name = String(source?.value);
      if (!source || !/^[.#]/.test(name)) return;
      const target = name.startsWith('#') ? join(ROOT, name.slice(1)) : join(dirname(context.filename), name);
      const message = complaintAbout(placeOf(context.filename), placeOf(target));
      if (message) context.report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType':
        check,
    };
  },
};
