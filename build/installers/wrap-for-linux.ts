// electron-builder downloads its tools for a .deb and a .tar.gz. The system's own do the same offline.
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Transformer } from '@napi-rs/image';
import { author, description, name, version } from '../../package.json';
import { run } from '../shell';
import { TO_RUN } from '../system-packages';

const ICON_SIZES = [32, 48, 128, 256, 512];

const STEM = `${name}-${version}-linux-${process.arch}`;

/** Whatever the builder's umask, every user must be able to run what is installed. */
const FOR_ALL_USERS = 'u=rwX,go=rX';

function makeTarball(app: string, output: string): string {
  const tarball = join(output, `${STEM}.tar.gz`);
  const ownership = ['--owner=0', '--group=0', `--mode=${FOR_ALL_USERS}`];
  run('tar', ['-czf', tarball, ...ownership, `--transform=s,^\\.,${name}-${version},S`, '-C', app, '.']);
  return tarball;
}

function controlFile(root: string): string {
  const answerOf = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: 'utf8' });
  const fields = {
    Package: name,
    // In a Debian version, only a tilde sorts a pre-release before its release.
    Version: version.replace('-', '~'),
    Architecture: answerOf('dpkg', '--print-architecture').trim(),
    Maintainer: author,
    'Installed-Size': parseInt(answerOf('du', '-sk', root)),
    // Where it has been renamed, the old name also stands for a stub that Electron cannot run on.
    Depends: TO_RUN.join(', ').replace('libasound2', 'libasound2t64 | libasound2'),
    Recommends: 'fonts-noto-cjk',
    Section: 'graphics',
    Priority: 'optional',
    Description: description,
  };
  return Object.entries(fields)
    .map(([field, value]) => `${field}: ${value}\n`)
    .join('');
}

/** It needs no install scripts: dpkg's triggers refresh the menus, the icons and the file types. */
function makeDeb(app: string, output: string): string {
  const [root, deb] = [join(output, 'deb'), join(output, `${STEM}.deb`)];
  const place = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  rmSync(root, { recursive: true, force: true });

  cpSync(app, place('opt/keyreel'), { recursive: true });
  symlinkSync('/opt/keyreel/bin/keyreel', place('usr/bin/keyreel'));
  cpSync('LICENSE', place('usr/share/doc/keyreel/copyright'));
  cpSync('build/installers/linux/keyreel.desktop', place('usr/share/applications/keyreel.desktop'));
  cpSync('build/installers/linux/open-with.xml', place('usr/share/mime/packages/keyreel.xml'));
  cpSync('build/icons/icon.svg', place('usr/share/icons/hicolor/scalable/apps/keyreel.svg'));
  for (const size of ICON_SIZES) {
    const icon = new Transformer(readFileSync('build/icons/icon.png')).resize(size, size).pngSync();
    writeFileSync(place(`usr/share/icons/hicolor/${size}x${size}/apps/keyreel.png`), icon);
  }
  writeFileSync(place('DEBIAN/control'), controlFile(root));

  run('chmod', ['-R', `${FOR_ALL_USERS},a-s`, root]);
  // Where user namespaces are restricted, as on Ubuntu, Chromium starts its sandbox through this helper.
  chmodSync(place('opt/keyreel/chrome-sandbox'), 0o4755);
  run('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z6', '--build', root, deb]);
  rmSync(root, { recursive: true });
  return deb;
}

/** Wraps the folder that electron-builder left in `output`. Returns the packages' paths. */
export function wrapForLinux(output: string): string[] {
  const app = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  const hasDpkg = spawnSync('dpkg-deb', ['--version']).status === 0;
  if (!hasDpkg) console.error('This system has no dpkg-deb, so no .deb is made.');
  return [makeTarball(app, output), ...(hasDpkg ? [makeDeb(app, output)] : [])];
}
