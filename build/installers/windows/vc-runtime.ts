// The image library needs Microsoft's C++ runtime, which a clean Windows lacks.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compareNaturally } from '#shared/basics/paths';

/** All else that the library imports is part of Windows 10. `npm run test:windows` checks that. */
export const VC_RUNTIME = 'vcruntime140.dll';

const NOTICE = `${VC_RUNTIME} is part of the Microsoft Visual C++ Runtime. Copyright (c) Microsoft Corporation.
It comes unchanged, as Distributable Code under the licence terms of Microsoft Visual Studio, and only for use
with Keyreel. Keyreel's own licence does not cover it.
`;

const NOT_FOUND = `The Windows build must carry ${VC_RUNTIME}, and it was not found. Install Visual Studio with "Desktop development with C++", or set VCToolsRedistDir to its folder VC\\Redist\\MSVC\\VERSION.`;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

function inRedistFolder(folder: string, arch: string): string[] {
  const parts = namesIn(join(folder, arch)).filter((name) => /^Microsoft\.VC\d+\.CRT$/i.test(name));
  return parts.map((name) => join(folder, arch, name, VC_RUNTIME)).filter(existsSync);
}

function inVisualStudio(programs: string, arch: string): string[] {
  const vswhere = join(programs, 'Microsoft Visual Studio', 'Installer', 'vswhere.exe');
  const pattern = `VC\\Redist\\MSVC\\*\\${arch}\\Microsoft.VC*.CRT\\${VC_RUNTIME}`;
  const { status, stdout } = spawnSync(vswhere, ['-products', '*', '-utf8', '-find', pattern], {
    encoding: 'utf8',
  });
  return status === 0 ? stdout.split(/\r?\n/).filter(Boolean) : [];
}

/** The newest copy in Visual Studio's Redist folder. Its licence lets us ship that one, and not the one in System32. */
export function findVcRuntime(arch: string = process.arch, env = process.env): string {
  const { VCToolsRedistDir: redist, 'ProgramFiles(x86)': programs } = env;
  const copies = redist ? inRedistFolder(redist, arch) : programs ? inVisualStudio(programs, arch) : [];
  const versionOf = (path: string) => /MSVC\\([\d.]+)/i.exec(path)?.[1] ?? '';
  const [newest] = copies.sort((a, b) => compareNaturally(versionOf(b), versionOf(a)));
  if (!newest) throw new Error(NOT_FOUND);
  return newest;
}

/** Node has Windows look beside a native module for what it imports, in every process, and not beside the program. */
export function carryVcRuntime(dll: string, folder: string): void {
  const modules = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.node'),
  );
  if (modules.length === 0) throw new Error(`There is no native module in ${folder}.`);
  for (const name of modules) {
    copyFileSync(dll, join(folder, dirname(name), VC_RUNTIME));
    writeFileSync(join(folder, dirname(name), 'LICENSE.vcruntime.txt'), NOTICE);
  }
}
