// Works out what `keyreel relink` does to the files of one sheet, and writes nothing.
import type { Animation } from '#shared/animation/model';
import { groupBy } from '#shared/basics/group-by';
import { framesOnArt } from '#shared/project/followed-art';
import type { Placed } from '#shared/project/placed';
import type { LoadedFile } from '#shared/project/project';
import { relinked, Searches, stays, withClosestArt, type Finding, type Lost } from '#shared/project/relink';
import { canonicalPath } from '../files/disk';
import type { Picture } from '../files/placed/picture';
import { findRecords } from '../files/placed/records';
import type { SheetHistory } from '../files/placed/sheet-history';
import { relinkImages } from './relink';

export interface RelinkWishes {
  /** The old image, where the designer has named one. */
  readonly from?: Picture;
  /** Every keyframe is on that image, whatever its record says. */
  readonly force?: boolean;
  /** A doubtful keyframe goes to the closest art. */
  readonly closest?: boolean;
  /** Nothing is sought, and every keyframe is right where it is. */
  readonly accept?: boolean;
}

export interface RelinkedFile {
  readonly file: LoadedFile;
  /** Its own path, by which its record goes. */
  readonly path: string;
  readonly hasRecord: boolean;
  readonly animation: Animation;
  readonly findings: readonly Finding[];
  /** Keyframes whose art has changed and was not sought. */
  readonly unsought: readonly Lost[];
  /** What each keyframe is placed on afterwards. */
  readonly placed: readonly Placed[];
}

type Tracked = Lost<LoadedFile> & { readonly placed: Placed };

export async function relinkFiles(
  history: SheetHistory,
  present: Picture,
  files: readonly LoadedFile[],
  wishes: RelinkWishes,
): Promise<RelinkedFile[]> {
  const { from, force, closest, accept } = wishes;
  const onSheet = await Promise.all(
    files.map(async (file) => ({
      file,
      path: await canonicalPath(file.path),
      frames: framesOnArt(file.animation),
    })),
  );
  const records = force ? [] : await findRecords(history.image, onSheet);
  const recalled: (Placed | undefined)[][] = [];
  const lost: Tracked[] = [];
  for (const [index, { file: user, frames }] of onSheet.entries()) {
    const entries = await history.recall(frames, records[index]?.entries ?? []);
    recalled.push(entries);
    for (const [at, keyframe] of frames.entries()) {
      const origin = await originOf(
        history,
        entries[at],
        from && { before: from, placed: from.place(keyframe) },
      );
      if (origin) lost.push({ ...origin, user, keyframe });
    }
  }

  const searches = new Searches();
  if (!accept)
    await searches.seek(lost, files, (request) =>
      relinkImages({ ...request, to: history.image, isLenient: !from }),
    );

  const lostByFile = groupBy(lost, ({ user }) => user);
  return onSheet.map(({ file, path }, index) => {
    const own = lostByFile.get(file) ?? [];
    const findings = searches.findingsFor(own).map((each) => (closest ? withClosestArt(each) : each));
    const followed = new Set(findings.flatMap(({ link, keyframe }) => (stays(link) ? [] : keyframe.id)));
    const tracked = new Map(own.map(({ keyframe, placed }) => [keyframe.id, placed]));
    const animation = relinked(file.animation, findings);
    const placed = framesOnArt(animation).map((frame, at) => {
      const old = tracked.get(frame.id);
      if (old) return accept || followed.has(frame.id) ? present.place(frame) : old;
      return recalled[index]?.[at] ?? present.place(frame, true);
    });
    const unsought = own.filter(({ before }) => accept || !before);
    return { file, path, hasRecord: records[index] !== undefined, animation, findings, unsought, placed };
  });
}

/**
 * Where a keyframe's art is to be sought from. Undefined for one that is right already.
 * The image that was `named` counts, unless Keyreel itself has placed the keyframe on another.
 */
async function originOf(
  history: SheetHistory,
  entry: Placed | undefined,
  named: { before: Picture; placed: Placed } | undefined,
): Promise<Pick<Tracked, 'before' | 'placed'> | undefined> {
  const told = named && { before: named.before.path, placed: named.placed };
  if (!entry || (named && entry.isAssumed)) return told;
  if (!(await history.hasChanged(entry))) return undefined;
  if (named && (await history.isOn(named.before, entry))) return told;
  const { before } = await history.compare(entry);
  return before ? { before, placed: entry } : (told ?? { placed: entry });
}
