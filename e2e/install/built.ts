import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { outputOf } from './program';

export const { version } = manifest;

export const linuxPackage = (output, extension) =>
  join(output, `keyreel-${version}-linux-${process.arch}.${extension}`);

/** Where the parts of the app are, unpacked from what `npm run dist` left in `output`. */
export async function unpack(output) {
  if (process.platform === 'win32') {
    const folder = join(output, process.arch === 'x64' ? 'win-unpacked' : `win-${process.arch}-unpacked`);
    const [command, executable] = [join(folder, 'bin/keyreel.cmd'), join(folder, 'Keyreel.exe')];
    return { command, executable, windowCommand: executable, resources: join(folder, 'resources') };
  }
  if (process.platform === 'darwin') {
    const executable = join(output, process.arch === 'x64' ? 'mac' : `mac-${process.arch}`, 'Keyreel.app');
    const resources = join(executable, 'Contents/Resources');
    return { command: join(resources, 'bin/keyreel'), executable, resources };
  }
  const parent = join(output, 'My Programs');
  mkdirSync(parent);
  await outputOf('tar', ['-xzf', linuxPackage(output, 'tar.gz'), '-C', parent]);
  const folder = join(parent, `keyreel-${version}`);
  return {
    command: join(folder, 'bin/keyreel'),
    executable: join(folder, 'keyreel'),
    resources: join(folder, 'resources'),
  };
}
