// Runs Electron's own installer, and says in plain words why it failed.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

/** Of a request that fails, the installer prints only "fetch failed". This prints the cause too. */
const PRINT_REQUEST_ERRORS = `
  import { subscribe } from 'node:diagnostics_channel';
  subscribe('undici:request:error', ({ error }) => console.error('Error: ' + (error.code ?? '') + ' ' + error.message));`;

const THROUGH_PROXY = 'set HTTPS_PROXY to its address and ELECTRON_GET_USE_PROXY to 1';

/** What to say when the installer's output matches. The first match counts. */
const CAUSES: readonly [RegExp, string][] = [
  [
    /ERR_REQUIRE_ESM/,
    `Its installer does not run on Node ${process.versions.node}. Install Node 22.12 or later.`,
  ],
  [
    /checksum/i,
    'The file that arrived has the wrong checksum. Try again. If it happens again, a proxy or a mirror is changing the file.',
  ],
  [/ENOSPC|EDQUOT|EFBIG/, 'The disk is full. Free some space and try again.'],
  [
    /(EACCES|EPERM|EROFS):|permission denied|access is denied/i,
    'You do not have permission to write in its folder. Install Keyreel in a folder of your own.',
  ],
  // Node reports any failure to make a folder with its parents in this way.
  [/ENOENT.*mkdir/, 'A folder could not be made. The disk may be read-only or full.'],
  [
    /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/,
    'The certificate of the server is not trusted. If your network has its own certificate, set NODE_EXTRA_CA_CERTS to that file.',
  ],
  [
    /Proxy response|code 407/,
    `The proxy refused. To use a proxy, ${THROUGH_PROXY}, with your name and password if it needs them.`,
  ],
  [/Response code \d/, 'The server refused. Try again later. If you have set ELECTRON_MIRROR, check it.'],
  [
    /fetch failed|terminated/,
    `The server could not be reached. Connect to the internet and try again. If you use a proxy, ${THROUGH_PROXY}.`,
  ],
];

/** The errors that a Node program printed, without their stacks. */
function errorsIn(output: string): string[] {
  const lines = output.split(/\r?\n/).filter((line) => /^\w*Error\b/.test(line));
  return lines.length > 0 ? [...new Set(lines)] : output.trim().split(/\r?\n/).slice(0, 3);
}

/** Downloads the runtime into Electron's package. Returns why that failed, if it did. */
export function downloadElectron(packageFolder: string): string | undefined {
  const preload = `data:text/javascript,${encodeURIComponent(PRINT_REQUEST_ERRORS)}`;
  const args = ['--import', preload, join(packageFolder, 'install.js')];
  const { status, signal, stderr, error } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (status === 0) return undefined;
  const said = errorsIn(error?.message ?? (stderr || `The installer ended with ${signal ?? status}.`));
  const advice = CAUSES.find(([sign]) => said.some((line) => sign.test(line)))?.[1] ?? '';
  return [`Electron could not be downloaded. ${advice}`.trim(), ...said].join('\n  ');
}
