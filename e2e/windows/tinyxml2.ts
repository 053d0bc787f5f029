import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from './wine';

/** Debian has no tinyxml2 built for Windows, so this fetches its source. The system's own lists stay as they are. */
export const tinyxml2Source = () =>
  cached('tinyxml2', (cwd) => {
    for (const name of ['parts', 'lists/partial']) mkdirSync(join(cwd, name), { recursive: true });
    const parts = readdirSync('/etc/apt/sources.list.d').map((name) => `sources.list.d/${name}`);
    for (const name of ['sources.list', ...parts].filter((each) => existsSync(`/etc/apt/${each}`))) {
      const text = readFileSync(`/etc/apt/${name}`, 'utf8').replace(
        /^(Types: )?deb( deb-src)?(?=\s)/gm,
        '$1deb-src',
      );
      writeFileSync(join(cwd, 'parts', name.replace('/', '-')), text);
    }
    const folders = [
      'Etc::SourceList=/dev/null',
      `Etc::SourceParts=${cwd}/parts`,
      `State::Lists=${cwd}/lists`,
      `Cache=${cwd}`,
    ];
    const apt = (...args) =>
      execFileSync('apt-get', ['-qq', ...folders.flatMap((each) => ['-o', `Dir::${each}`]), ...args], {
        cwd,
        stdio: 'pipe',
      });
    apt('update');
    apt('source', '--download-only', 'tinyxml2');
    const archive = readdirSync(cwd).find((name) => name.includes('.orig.tar.'));
    execFileSync('tar', ['-xf', archive, '--strip-components=1'], { cwd });
  });
