// `keyreel info FOLDER`
import type { Engine } from '#shared/animation/game-engine';
import { describeFault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { charactersOf, type CharacterFiles } from '#shared/project/characters';
import type { FailedFile, LoadedFile } from '#shared/project/project';
import { unusedAmong } from '#shared/project/references';
import { describePlace, usesOf } from '#shared/project/uses';
import { Games } from '../files/game/games';
import { Sources } from '../files/game/sources';
import { relativePath } from '../files/sheets';
import type { Terminal } from './terminal';

export async function describeProject(
  folder: string,
  { json }: { json?: boolean },
  terminal: Terminal,
): Promise<void> {
  const games = new Games();
  const game = await games.around(folder, true);
  const { root, engine, images, gaps } = game;
  const files: (LoadedFile | FailedFile)[] = [];
  const characters: CharacterFiles[] = [];
  for (const [each, paths] of Object.entries(game.animations)) {
    const read = [];
    for (const path of paths) read.push(await games.tryToLoad(path));
    const own = read.filter((file) => !('fault' in file && file.isOtherXml));
    files.push(...own);
    characters.push(
      ...charactersOf(
        each,
        own.map(({ path }) => path),
        (await games.settingsIn(each)).settings,
      ),
    );
  }
  const animations = files.filter((file) => 'animation' in file);
  const found = await new Sources().usesIn(
    game,
    animations.map(({ animation }) => animation.name),
  );
  const fromRoot = (path: string) => relativePath(root, path);
  const uses = files.flatMap((file) =>
    usesOf(found, file.path, 'animation' in file ? file.animation.name : undefined).map((use) => ({
      animation: fromRoot(file.path),
      ...use,
      file: fromRoot(use.file),
    })),
  );
  const unusedSheets = unusedAmong(images, animations, found).map(fromRoot);
  for (const gap of gaps) terminal.warn(gap);
  const { fault } = await games.settingsIn(root);
  if (fault) terminal.tell(`warning: ${describeFault(fault, terminal.translate)}`);

  if (json) {
    return terminal.printJson({
      root,
      engine,
      characters: characters.map(({ name, files: paths }) => ({ name, animations: paths.map(fromRoot) })),
      uses,
      unusedSheets,
      isPartial: gaps.length > 0,
    });
  }
  const usesByFile = groupBy(uses, ({ animation }) => animation);
  terminal.print(`root:    ${root}`);
  terminal.print(`engine:  ${describeEngine(engine)}`);
  for (const { name, files: paths } of characters) {
    terminal.print(`${name}:`);
    for (const path of paths.map(fromRoot))
      terminal.print(`  ${[path, ...(usesByFile.get(path) ?? []).map(describePlace)].join('  ')}`);
  }
  if (unusedSheets.length > 0) terminal.print('unused sheets:');
  for (const path of unusedSheets) terminal.print(`  ${path}`);
}

const describeEngine = ({
  dialect,
  timeUnit,
  movesOn,
  pathsStart,
  readsTexturePath,
  knowsPivots,
}: Engine): string =>
  [
    dialect,
    timeUnit,
    `moves on once the time is ${movesOn}`,
    `paths start from ${pathsStart === null ? 'each file' : pathsStart === '.' ? 'the root' : pathsStart}`,
    `${readsTexturePath ? 'reads' : 'does not read'} TexturePath`,
    ...(knowsPivots ? ['knows pivots'] : []),
  ].join(', ');
