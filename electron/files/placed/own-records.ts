// The records that are not in a project: of animations that were only looked at, or whose folder cannot take them.
import { join } from 'node:path';
import * as z from 'zod/mini';
import { Queue } from '#shared/basics/queue';
import { readVersionedJson, writeJson } from '#shared/basics/versioned-json';
import { readText } from '../reading';
import { writeFiles } from '../writer/write';
import { shortChecksum } from './checksums';
import { keptFolder, touch } from './kept-sheets';

const LIMIT_IN_MEGABYTES = 64;

/** One file a sheet. It has the lines of each animation on it, by the animation's path. */
const schema = z.object({ version: z.literal(1), animations: z.record(z.string(), z.array(z.string())) });

export type OwnRecords = z.infer<typeof schema>['animations'];

const pathFor = (image: string): string => join(keptFolder(), `${shortChecksum(image)}.json`);

/** A file that is absent or damaged has none. */
export const loadOwnRecords = (image: string): Promise<OwnRecords> =>
  readText(pathFor(image), LIMIT_IN_MEGABYTES)
    .then((text) => readVersionedJson(text, schema).animations)
    .catch(() => ({}));

const changes = new Queue();

/** Gives these animations other lines, or none. */
export const changeOwnRecords = (image: string, changed: ReadonlyMap<string, string[] | undefined>) =>
  changes.add(async () => {
    const [path, before] = [pathFor(image), await loadOwnRecords(image)];
    const after = { ...before, ...Object.fromEntries(changed) };
    if (JSON.stringify(after) === JSON.stringify(before)) return void (await touch(path));
    await writeFiles([{ path, content: writeJson({ version: 1, animations: after }), replaces: 'anything' }]);
  });
