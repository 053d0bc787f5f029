// Bakes animations as they are written. Nothing here writes: the product and the files are one change, for the caller.
import { dirname } from 'node:path';
import { artistLookupOf, isOnProduct, needsBake, withCutouts } from '#shared/animation/baked';
import type { Animation } from '#shared/animation/model';
import { Fault } from '#shared/basics/fault';
import type { Rect } from '#shared/basics/geometry';
import { groupBy } from '#shared/basics/group-by';
import type { BakeNotice, Rewritten } from '#shared/editing/after-bake';
import type { Message } from '#shared/locales/message';
import type { AnimationWithFile } from '#shared/project/project';
import { knowsPivots, type Survey } from '#shared/project/survey';
import { pivotedOnSource, placedOnSource } from '#shared/sheet/bake-poses';
import { standPoses } from '#shared/sheet/steady/stand';
import { animationChange } from '../../files/animations';
import { about, revisionOf } from '../../files/disk';
import { Games } from '../../files/game/games';
import type { FileChange } from '../../files/writer/write';
import { fillProduct, SourceSheets } from './fill';
import { keepCellsOfChangedArt } from './kept-cells';
import { Neighbours, sourceOf, type FileToBake, type Member } from './neighbours';
import { planProducts } from './plan';
import type { Rules } from './products';
import { shareCells } from './shared-cells';

export interface BakeOptions extends Rules {
  /** What unsaved animations show, besides the files. */
  readonly inUse?: readonly { readonly sheet: string; readonly rects: readonly Rect[] }[];
  /** Without it, the game of each file says whether it knows pivots. */
  readonly byPivots?: boolean;
}

export interface Baked {
  /** The products, the files given, and the others that had to change with them. */
  readonly changes: FileChange[];
  /** Each animation among the changes, as it will be. */
  readonly written: Rewritten[];
  readonly notices: BakeNotice[];
}

export const bakeInJob = (
  request: BakeOptions & { files: readonly FileToBake[]; surveys: readonly Survey[] },
): Promise<Baked> => bakeFiles(new Games(request.surveys), request.files, request);

export async function bakeFiles(
  games: Games,
  files: readonly FileToBake[],
  options: BakeOptions = {},
): Promise<Baked> {
  const [neighbours, sheets] = [new Neighbours(games), new SourceSheets()];
  const given: Member[] = [];
  for (const file of files) given.push(await neighbours.add(file));
  const byPivots = async ({ path }: Member) =>
    options.byPivots ?? knowsPivots(await games.around(dirname(path)));
  const due = await dueAmong(given, sheets, byPivots);
  const notices: BakeNotice[] = [];
  const changes: FileChange[] = [];

  if (due.size > 0) {
    await neighbours.lookAround(given.map(({ path }) => path));
    if (options.mayReplace !== false) {
      notices.push(...(await shareCells(games, due, neighbours.all)));
      for (const member of onLostProducts(due, neighbours.all)) due.add(member);
    }
    await keepCellsOfChangedArt(due);
    for (const order of await planProducts(games, due, neighbours.all, options)) {
      notices.push(...order.notices);
      const inUse = options.inUse?.flatMap(({ sheet, rects }) => (sheet === order.product.path ? rects : []));
      await neighbours.lookAround(order.product.bands.flatMap(({ owner }) => owner ?? []));
      const others = neighbours.all.filter((member) => !due.has(member));
      changes.push(await fillProduct(games, sheets, { ...order, others, inUse: inUse ?? [] }));
    }
  }

  const written: Rewritten[] = [];
  for (const { path, animation, replaces, isGiven, onDisk } of neighbours.all) {
    if (!isGiven && animation === onDisk?.animation) continue;
    const change = animationChange(path, animation, replaces);
    changes.push(change);
    written.push({ path, animation, before: onDisk?.revision, revision: revisionOf(change.content ?? '') });
  }
  return { changes, written, notices };
}

/**
 * Those that need cells on a product. The animations of a sheet stay on it if all their rectangles can simply move.
 * With pivots, each stays that shows nothing but its poses there.
 */
async function dueAmong(
  given: readonly Member[],
  sheets: SourceSheets,
  byPivots: (member: Member) => Promise<boolean>,
): Promise<Set<Member>> {
  const asked = given.filter(({ animation, work }) => work !== 'keep' && animation.bakedFrom);
  for (const member of asked.filter((each) => !sourceOf(each))) {
    // Work that changed no picture needs no source.
    if (needsBake({ ...member.animation, isBakeDue: false }, member.onDisk?.animation))
      throw missingSource(member);
  }
  const due = new Set<Member>();
  for (const members of groupBy(asked.filter(sourceOf), sourceOf).values()) {
    const plain = new Map<Member, Animation | undefined>();
    const pivoted = new Map<Member, Animation | undefined>();
    for (const member of members) {
      const [sheet, recorded] = [await sheets.of(member), withCutouts(member.animation)];
      const hasPivots = await byPivots(member);
      await about(member.path, () => {
        member.animation = member.work === 'stand' ? standPoses(sheet, recorded) : recorded;
        if (isOnProduct(recorded)) return;
        if (hasPivots) pivoted.set(member, pivotedOnSource(sheet, member.animation));
        else if (member.work !== 'stand') plain.set(member, placedOnSource(sheet, recorded));
      });
    }
    const staysOnSource = [...plain.values()].every(Boolean);
    for (const member of members) {
      const placed = pivoted.get(member) ?? (staysOnSource && plain.get(member));
      if (placed) member.animation = placed;
      else due.add(member);
    }
  }
  return due;
}

export function missingSource(member: AnimationWithFile): Fault {
  const { animation, path: file } = member;
  const lookup = artistLookupOf(member, animation);
  const cause: Message = lookup?.status === 'unreadable' ? lookup.cause : { key: 'fault.notFound' };
  return Fault.of(
    'bake.noSource',
    { path: animation.bakedFrom?.path ?? animation.texturePath, cause },
    { file },
  );
}

/** A new product may get the name of one that has gone. Those that were on that one must not find other art there. */
function onLostProducts(due: ReadonlySet<Member>, all: readonly Member[]): Member[] {
  const sources = new Set([...due].map(sourceOf));
  return all.filter(
    (member) =>
      isOnProduct(member.animation) && member.sheet?.status === 'missing' && sources.has(sourceOf(member)),
  );
}
