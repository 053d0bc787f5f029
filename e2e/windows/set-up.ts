// Makes the Windows that the tests run in, and installs the present build there. Downloads are kept for the next run.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { carryVcRuntime, findVcRuntime, VC_RUNTIME } from '../../build/installers/windows/vc-runtime';
import { APP, cached, IMAGE_LIBRARY, INSTALLED, MINGW, NODE, onHost, SHARE, TOOLS, WINE_ENV } from './wine';

const CONDA_PACKAGES = ['nodejs=22.22.2', 'vc14_runtime'];

const wine = (program, ...args) => execFileSync(program, args, { env: WINE_ENV, stdio: 'ignore' });

function fetchNode(folder) {
  if (spawnSync('micromamba', ['--version']).error)
    throw new Error('These tests take Windows’ Node from conda-forge. Put micromamba on the PATH.');
  const flags = ['--platform', 'win-64', '--no-deps', '--override-channels', '-c', 'conda-forge'];
  execFileSync('micromamba', ['create', '-q', '-y', '-p', folder, ...flags, ...CONDA_PACKAGES]);
}

function fetchImageLibrary() {
  const { version } = JSON.parse(readFileSync('node_modules/@napi-rs/image/package.json', 'utf8'));
  return cached(`image-${version}`, (cwd) => {
    mkdirSync(cwd);
    const pack = ['pack', '--loglevel=error', `@napi-rs/image-win32-x64-msvc@${version}`];
    const tarball = execFileSync('npm', pack, { cwd, encoding: 'utf8' }).trim();
    execFileSync('tar', ['-xzf', tarball], { cwd });
  });
}

function makeWindows(folder) {
  const env = { ...WINE_ENV, WINEPREFIX: folder };
  for (const [program, ...args] of [
    ['wineboot', '-i'],
    ['wine', 'winecfg', '-v', 'win10'],
    ['wineserver', '-w'],
  ])
    execFileSync(program, args, { env, stdio: 'ignore' });
  for (const name of ['drive_d', 'drive_e', 'drive_c/substituted', 'share', 'dosdevices/unc/studio'])
    mkdirSync(join(folder, name), { recursive: true });
  const links = {
    'd:': '../drive_d',
    'e:': '../drive_e',
    's:': '../drive_c/substituted',
    'm:': '../share',
    'unc/studio/art': '../../../share',
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, 'dosdevices', name));
}

const copy = (from, to) => cpSync(from, onHost(to), { recursive: true });

function compile(source, program, flag) {
  mkdirSync(dirname(onHost(program)), { recursive: true });
  execFileSync(MINGW, [join(import.meta.dirname, 'tools', source), flag, '-static', '-o', onHost(program)]);
}

/** As the installer lays it out, but with no Electron and no archive. */
function install(conda, library) {
  for (const name of ['out', 'examples', 'package.json', 'node_modules/@napi-rs/image'])
    copy(name, `${APP}\\${name}`);
  copy(join(library, 'package'), IMAGE_LIBRARY);
  copy('build/installers/windows/keyreel.cmd', `${INSTALLED}\\bin\\keyreel.cmd`);
  compile('stand-in.cpp', `${INSTALLED}\\Keyreel.exe`, '-municode');

  // The licence of this copy allows testing, but not shipping.
  copy(join(conda, VC_RUNTIME), `${TOOLS}\\Redist\\x64\\Microsoft.VC143.CRT\\${VC_RUNTIME}`);
  carryVcRuntime(findVcRuntime('x64', { VCToolsRedistDir: onHost(`${TOOLS}\\Redist`) }), onHost(APP));
}

export function setup() {
  const [conda, library] = [cached(CONDA_PACKAGES.join('+'), fetchNode), fetchImageLibrary()];
  cached('wine', makeWindows);
  const scratch = ['C:', 'D:', 'S:', SHARE].map((root) => `${root}\\tests`);
  for (const folder of [INSTALLED, TOOLS, ...scratch]) {
    rmSync(onHost(folder), { recursive: true, force: true });
    mkdirSync(onHost(folder), { recursive: true });
  }
  copy(join(conda, 'node.exe'), NODE);
  copy(join(import.meta.dirname, 'tools/relay.cjs'), `${TOOLS}\\relay.cjs`);
  compile('bcryptprimitives.cpp', 'C:\\windows\\system32\\bcryptprimitives.dll', '-shared');
  compile('hold.cpp', `${TOOLS}\\hold.exe`, '-municode');
  install(conda, library);
  // Otherwise Wine would start and stop for every call.
  wine('wineserver', '-p');
  wine('wineboot');
}

export const teardown = () => void spawnSync('wineserver', ['-k'], { env: WINE_ENV });
