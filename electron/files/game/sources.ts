// Reading a game's source. Keyreel never writes it.
import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LIMITS } from '#shared/basics/limits';
import { isWithin } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import type { Survey } from '#shared/project/survey';
import { findUses, literalsIn, type Literal, type Uses } from '#shared/project/uses';
import { foldersAbove, isNetworkPath, statOf } from '../disk';
import { LoosePaths } from '../loose-paths';
import { readBytes } from '../reading';

const FILES_AT_ONCE = 16;

/** UTF-16 is told by its byte order mark. Any code page keeps its ASCII. A file that cannot be read is empty. */
export const readSource = (file: string): Promise<string> =>
  readBytes(file, LIMITS.sourceMegabytes).then(
    (bytes) => legacyHookDecode(bytes, 'utf-8'),
    () => '',
  );

/** The strings in a game's source. A file is read again only once it has changed. */
export class Sources {
  private known = new Map<string, { stamp: string; literals: Literal[] }>();

  /** Where they name the survey's files, and the animations of these `names`. */
  async usesIn(survey: Survey, names: readonly string[] = []): Promise<Uses> {
    const { root, sources, animations, images } = survey;
    const known: Sources['known'] = new Map();
    for (let at = 0; at < sources.length; at += FILES_AT_ONCE) {
      const batch = sources.slice(at, at + FILES_AT_ONCE);
      for (const [file, read] of await Promise.all(batch.map((each) => this.read(each))))
        known.set(file, read);
    }
    this.known = known;
    const literals = [...known.values()].flatMap((each) => each.literals);
    const uses = findUses(literals, root, [...Object.values(animations).flat(), ...images], names);
    return { ...uses, lost: await reallyLost(uses.lost, survey) };
  }

  private async read(file: string) {
    const stats = await statOf(file);
    const [stamp, known] = [`${stats?.ctimeMs} ${stats?.size}`, this.known.get(file)];
    return [
      file,
      known?.stamp === stamp ? known : { stamp, literals: literalsIn(await readSource(file), file) },
    ] as const;
  }
}

/** A path may lead to XML of another kind, or out of the folders that were looked through. */
async function reallyLost(
  literals: readonly Literal[],
  { root, kind, starts, folders, gaps }: Survey,
): Promise<Literal[]> {
  if (kind === 'folder' || gaps.length > 0) return [];
  const paths = new LoosePaths();
  const lost: Literal[] = [];
  const answers = new Map<string, Promise<unknown>>();
  for (const literal of literals) {
    const { text, file, isTail } = literal;
    if (isNetworkPath(text) || text.includes('\ufffd')) continue;
    const near = [
      ...starts.map((start) => join(root, start)),
      ...foldersAbove(dirname(file)).filter((each) => isWithin(root, each)),
    ];
    // What comes before a tail is not known, so any folder may be meant.
    const found = await remembered(answers, `${dirname(file)} ${isTail} ${text}`, () =>
      paths.firstFound(isTail ? [...near, ...folders] : near, text),
    );
    if (!found) lost.push(literal);
  }
  return lost;
}
