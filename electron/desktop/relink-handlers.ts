import { Fault } from '#shared/basics/fault';
import type { Payload } from '#shared/bridge';
import type { Comparison, PlacedRecord } from '#shared/project/placed';
import { compareIfPossible } from '../files/image-library';
import { listKeptSheets } from '../files/placed/kept-sheets';
import { lookAt, recordFor, reviseRecords } from '../files/placed/noting';
import { Picture } from '../files/placed/picture';
import { SheetHistory } from '../files/placed/sheet-history';
import type { Desktop, Handlers } from './desktop';

/** Calls about what keyframes were placed on, and where that art has gone. */
export function relinkHandlers({ access, jobs }: Desktop) {
  const historyOf = (image: string) => SheetHistory.of(access.image(image));
  const checked = <File extends { path: string }>(files: readonly File[]): File[] =>
    files.map((file) => ({ ...file, path: access.file(file.path) }));

  async function lookAtSheet({ image, files }: Payload<'lookAtSheet'>) {
    const history = await historyOf(image);
    return { picture: history.present?.checksum, placed: await lookAt(history, checked(files)) };
  }

  async function compareArt({ image, placed }: Payload<'compareArt'>) {
    const history = await historyOf(image);
    const comparisons: Comparison[] = [];
    for (const entry of placed) comparisons.push(await history.compare(entry));
    for (const { before } of comparisons) if (before) access.allowImage(before);
    return comparisons;
  }

  return {
    lookAtSheet: (request) =>
      compareIfPossible(() => lookAtSheet(request), { picture: undefined, placed: [] }),

    compareArt: (request) =>
      compareIfPossible(
        () => compareArt(request),
        request.placed.map(() => ({ isChanged: false })),
      ),

    relinkImages: ({ job, from, to, ...request }) =>
      jobs.run(job, 'relinkImages', {
        ...request,
        from: access.image(from),
        to: access.image(to),
        isLenient: true,
      }),

    async draftRecords({ image, files }) {
      const history = await historyOf(image);
      const records: PlacedRecord[] = [];
      for (const file of checked(files)) records.push(await recordFor(history, file));
      return records;
    },

    reviseRecords: async ({ image, files }) => reviseRecords(await historyOf(image), checked(files)),

    async keepOldSheet({ image, old, placed }) {
      const history = await historyOf(image);
      const picture = await Picture.read(access.image(old), await listKeptSheets());
      for (const entry of placed)
        if (await history.isOn(picture, entry)) return picture.keepAsVersionOf(image);
      throw Fault.of('relink.notThatImage', {}, { file: old });
    },
  } satisfies Partial<Handlers>;
}
