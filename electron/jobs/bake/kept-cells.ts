// A source that has changed has other art, or none, in a keyframe's rectangle. Until that is relinked or accepted,
// the only good picture is the one on the product.
import { isOnProduct } from '#shared/animation/baked';
import type { Keyframe } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { sameRect } from '#shared/basics/geometry';
import { fileNameOf } from '#shared/basics/paths';
import { findChangedArt } from '../../files/placed/changed-art';
import { asWritten } from '../../files/placed/noting';
import type { Member } from './neighbours';

/** Sets their `keptCells`, or refuses the bake. */
export async function keepCellsOfChangedArt(due: Iterable<Member>): Promise<void> {
  const recut = [...due].filter(({ animation, beforeResizing }) => isOnProduct(animation) && !beforeResizing);
  const changed = await findChangedArt(
    recut.map((member) => ({ ...member, placed: member.placed ?? asWritten(member).placed })),
  );
  for (const member of recut) {
    const art = changed.get(member.animation);
    if (!art) continue;
    const frames = member.animation.keyframes.filter(({ id }) => art.keyframeIds.includes(id));
    member.keptCells = new Map(
      frames.map((frame) => {
        const cell = cellOnDisk(member, frame);
        if (cell) return [frame.id, cell];
        throw Fault.of('bake.relinkFirst', { image: fileNameOf(art.image) }, { file: member.path });
      }),
    );
  }
}

function cellOnDisk({ onDisk }: Member, frame: Keyframe): Keyframe | undefined {
  if (!onDisk || !isOnProduct(onDisk.animation) || !foundSheet(onDisk)) return undefined;
  const alike = onDisk.animation.keyframes.filter(
    ({ cutout }) => cutout && frame.cutout && sameRect(cutout, frame.cutout),
  );
  // Another keyframe may have followed its art into the same rectangle.
  return alike.find(({ x, y }) => x === frame.x && y === frame.y) ?? alike[0];
}
