// Which engine a project's files were made for.
import { basename, dirname, join } from 'node:path';
import { glanceAt } from '#shared/animation/dialect';
import { ENGINES, LEAST_MILLISECONDS, type Engine } from '#shared/animation/game-engine';
import { namesNoSheet } from '#shared/animation/model';
import { commonest } from '#shared/basics/group-by';
import { isWithin } from '#shared/basics/paths';
import { isRuntimeHeader } from '#shared/project/runtime-files';
import type { Survey } from '#shared/project/survey';
import { markupOf } from '../animations';
import { foldersAbove, isNetworkPath } from '../disk';
import { LoosePaths } from '../loose-paths';
import { readHead } from '../reading';
import { relativePath } from '../sheets';
import { readSource } from './sources';

const HEAD_BYTES = 2 ** 12;
/** Spread evenly over the project. */
const MOST_SAMPLES = 64;
const MOST_LOADERS = 12;

/** Empty for a file that cannot be read. */
export const headOf = (file: string, read = readHead): Promise<string> =>
  read(file, HEAD_BYTES).then(markupOf, () => '');

export const glanceAtFile = async (file: string) => glanceAt(await headOf(file));

type Sample = NonNullable<ReturnType<typeof glanceAt>> & { readonly file: string };

async function samplesOf(files: readonly string[]): Promise<Sample[]> {
  const step = Math.ceil(files.length / MOST_SAMPLES);
  const chosen = files.filter((_, index) => index % step === 0);
  const glances = await Promise.all(chosen.map(glanceAtFile));
  return chosen.flatMap((file, index) => (glances[index] ? { ...glances[index], file } : []));
}

/** The game's own loader knows better than its files, which another tool may have written. */
async function askLoader(
  sources: readonly string[],
): Promise<Pick<Engine, 'dialect' | 'readsTexturePath'> | undefined> {
  for (const file of sources.filter((path) => /anim/i.test(basename(path))).slice(0, MOST_LOADERS)) {
    const source = await readSource(file);
    const reads = (name: string) => new RegExp(String.raw`(?<!Set)Attribute\s*\(\s*"${name}"`).test(source);
    if (!reads('SizeX') || !(reads('Loop') || reads('Type'))) continue;
    const dialect = !reads('Loop') ? 'sister' : reads('offsetX') ? 'fork' : 'standard';
    return { dialect, readsTexturePath: reads('TexturePath') };
  }
  return undefined;
}

function timeUnitOf(samples: readonly Sample[]): Engine['timeUnit'] | undefined {
  const times = samples.flatMap((sample) => sample.times).sort((a, b) => a - b);
  const typical = samples.length > 1 ? times[times.length >> 1] : undefined;
  if (!typical) return undefined;
  return typical >= LEAST_MILLISECONDS ? 'milliseconds' : typical < 1 ? 'seconds' : undefined;
}

type Looked = Pick<Survey, 'root' | 'kind' | 'sources' | 'starts'>;

/** With `needsStart`, a path that leads from the file's own folder is a mistake and no evidence. */
async function pathsStartOf(samples: readonly Sample[], { root, starts }: Looked, needsStart: boolean) {
  const paths = new LoosePaths();
  const named = samples.filter(
    ({ texturePath }) => !namesNoSheet(texturePath) && !isNetworkPath(texturePath),
  );
  const found = await Promise.all(
    named.map(async ({ file, texturePath }) => {
      if (!needsStart && (await paths.follow(dirname(file), texturePath))) return [null];
      const between = texturePath.startsWith('..') ? [] : foldersAbove(dirname(file)).slice(1);
      const tried = [
        ...starts.map((start) => join(root, start)),
        ...between.filter((each) => isWithin(root, each)),
      ];
      const start = (await paths.firstFound(tried, texturePath))?.start;
      return start ? [relativePath(root, start) || '.'] : [];
    }),
  );
  return commonest(found.flat()) ?? (needsStart ? '.' : null);
}

export async function inferEngine(
  looked: Looked,
  files: readonly string[],
): Promise<Pick<Survey, 'engine' | 'isUnsure'>> {
  const isGame = looked.kind === 'game';
  const [samples, loader] = await Promise.all([
    samplesOf(files),
    isGame ? askLoader(looked.sources) : undefined,
  ]);
  // A file with no keyframes looks standard whatever it is. In a tie, the standard files are the likelier strays.
  const votes = samples
    .filter(({ dialect, times }) => times.length > 0 || dialect !== 'standard')
    .map(({ dialect }) => dialect)
    .sort((a, b) => Number(a === 'standard') - Number(b === 'standard'));
  const dialect = loader?.dialect ?? commonest(votes) ?? 'standard';
  const own = samples.filter((sample) => sample.dialect === dialect);
  const usual = { ...ENGINES[dialect], ...loader };
  const agreeing = votes.filter((vote) => vote === dialect).length;
  const engine = {
    ...usual,
    timeUnit: (isGame && timeUnitOf(own)) || usual.timeUnit,
    pathsStart: await pathsStartOf(own, looked, isGame && usual.readsTexturePath),
    knowsPivots: looked.sources.some(isRuntimeHeader),
  };
  return { engine, isUnsure: !isGame && (agreeing < 2 || agreeing <= votes.length / 2) };
}
