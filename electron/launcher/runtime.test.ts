// Electron's real installer, against a mirror on this machine.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { strToU8, zipSync } from 'fflate';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../cli/console.fixture';
import { downloadElectron } from './download';
import { officialRuntime } from './runtime';

const { version } = JSON.parse(readFileSync('node_modules/electron/package.json', 'utf8'));
const ZIP = zipSync({ electron: strToU8('program'), version: strToU8(version) });

// On a thread of its own, since the download blocks this one.
const MIRROR = `
  const { parentPort, workerData } = require('node:worker_threads');
  const server = require('node:http').createServer(({ url, socket }, response) => {
    const kind = url.split('/')[1];
    if (kind === 'cut') return socket.destroy();
    response.writeHead(kind === 'gone' ? 404 : 200).end(kind === 'good' ? workerData : 'something else');
  });
  server.on('connect', (_, socket) => socket.end('HTTP/1.1 407 Proxy Authentication Required\\r\\n\\r\\n'));
  server.listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port));`;
const mirror = new Worker(MIRROR, { eval: true, workerData: ZIP });
const host = `127.0.0.1:${(await once(mirror, 'message'))[0]}`;
afterAll(() => mirror.terminate());
afterEach(() => vi.unstubAllEnvs());

/** A copy of Electron's package that expects `ZIP`, with nothing downloaded. */
function electronPackage(kind, env = {}) {
  const checksum = createHash('sha256').update(ZIP).digest('hex');
  const path = scratch({
    'checksums.json': JSON.stringify({ [`electron-v${version}-linux-x64.zip`]: checksum }),
  });
  for (const name of ['install.js', 'package.json']) cpSync(`node_modules/electron/${name}`, path(name));
  symlinkSync(resolve('node_modules'), path('node_modules'), 'junction');
  const all = {
    npm_config_electron_mirror: `http://${host}/${kind}/`,
    electron_config_cache: path('cache'),
    ELECTRON_INSTALL_PLATFORM: 'linux',
    ELECTRON_INSTALL_ARCH: 'x64',
    ELECTRON_GET_USE_PROXY: undefined,
    ...env,
  };
  for (const [name, value] of Object.entries(all)) vi.stubEnv(name, value);
  return path;
}

test.each(['electron', 'version'])('a runtime that has lost its file “%s” is fetched again', (name) => {
  const path = electronPackage('good');
  expect(downloadElectron(path())).toBeUndefined();
  expect(officialRuntime(path())).toMatchObject({ version, executable: path('dist/electron') });

  rmSync(path(`dist/${name}`));
  expect(officialRuntime(path())).toBeUndefined();
  expect(downloadElectron(path())).toBeUndefined();
  expect(existsSync(officialRuntime(path()).executable)).toBe(true);
});

const THROUGH_PROXY = {
  ELECTRON_GET_USE_PROXY: '1',
  https_proxy: `http://${host}`,
  no_proxy: '',
  npm_config_electron_mirror: `https://${host}/`,
};

test.each([
  ['changed', {}, /wrong checksum[^]*did not match/],
  ['gone', {}, /server refused[^]*404/],
  ['cut', {}, /could not be reached[^]*(UND_ERR_SOCKET|ECONNRESET)/],
  ['proxy', THROUGH_PROXY, /proxy refused[^]*407/],
  ['good', { NODE_OPTIONS: '--no-experimental-require-module' }, /Install Node 22\.12/],
])('a download that fails says why: %s %j', (kind, env, cause) => {
  expect(downloadElectron(electronPackage(kind, env)())).toMatch(cause);
});

test.for([
  ['ro', 'TMPDIR', /permission to write[^]*EROFS/],
  ['nr_inodes=1', 'TMPDIR', /disk is full[^]*ENOSPC/],
  ['ro', 'electron_config_cache', /read-only or full/],
])(
  'so does one that cannot be stored, on a disk with %s as its %s',
  ([option, variable, cause], { skip }) => {
    const path = electronPackage('good');
    mkdirSync(path('disk'));
    const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', option, 'tmpfs', path('disk')]);
    skip(status !== 0, 'Only root on Linux may mount a file system');
    vi.stubEnv(variable, path('disk'));
    const failure = downloadElectron(path());
    spawnSync('umount', [path('disk')]);
    expect(failure).toMatch(cause);
  },
);

test('any other cause is shown as the installer gave it', () => {
  const path = electronPackage('good');
  writeFileSync(path('cache'), 'a file in the way');
  expect(downloadElectron(path())).toMatch(/^Electron could not be downloaded\.\n.*ENOTDIR/);
});
