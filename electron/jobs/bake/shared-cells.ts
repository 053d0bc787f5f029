// Keeps the moves of a character in one cell when one of them is baked.
import { dirname } from 'node:path';
import { groupBy } from '#shared/basics/group-by';
import type { BakeNotice } from '#shared/editing/after-bake';
import { hasShrunk, inOneCell, standsOnGround } from '#shared/project/moves';
import { charactersWith } from '../../files/game/company';
import type { Games } from '../../files/game/games';
import { sourceOf, type Member } from './neighbours';

/** Adds to `due` the moves whose cell has changed. Gives what the designer must be told. */
export async function shareCells(
  games: Games,
  due: Set<Member>,
  all: readonly Member[],
): Promise<BakeNotice[]> {
  const notices: BakeNotice[] = [];
  const standing = all.filter((member) => standsOnGround(member.animation) && sourceOf(member));
  for (const onSource of groupBy(
    standing,
    (each) => `${dirname(each.realPath)}\0${sourceOf(each)}`,
  ).values()) {
    const paths = onSource.map(({ realPath }) => realPath);
    if (!onSource.some((member) => due.has(member))) continue;
    for (const { files } of await charactersWith(games, dirname(paths[0] ?? ''), paths))
      notices.push(
        ...fit(
          onSource.filter(({ realPath }) => files.includes(realPath)),
          due,
        ),
      );
  }
  return notices;
}

function fit(moves: readonly Member[], due: Set<Member>): BakeNotice[] {
  const baked = moves.filter((member) => due.has(member));
  if (baked.length === 0) return [];
  const shrinks = baked.some(({ animation, onDisk }) => hasShrunk(animation, onDisk?.animation));
  const animationsOf = (members: readonly Member[]) => members.map(({ animation }) => animation);
  const fitted = inOneCell(animationsOf(moves), animationsOf(shrinks ? baked : moves));

  const resized = moves.filter((member, index) => !due.has(member) && fitted[index] !== member.animation);
  for (const member of resized) {
    member.beforeResizing = member.animation;
    due.add(member);
  }
  moves.forEach((member, index) => (member.animation = fitted[index] ?? member.animation));
  const { width = 0, height = 0 } = fitted[0]?.keyframes[0] ?? {};
  if (resized.length === 0) return [];
  const params = { count: resized.length, width, height };
  return [{ message: { key: 'bake.resized', params }, severity: 'info', about: 'cell' }];
}
