// What the installer puts on a machine: the C++ runtime, keyreel.cmd and the registry's entries.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findVcRuntime, VC_RUNTIME } from '../../build/installers/windows/vc-runtime';
import { animationXml, character } from '../support/samples';
import {
  atPrompt,
  folderWith,
  IMAGE_LIBRARY,
  INSTALLED,
  keyreelIn,
  onHost,
  read,
  run,
  WINE_ENV,
  write,
} from './wine';

const PART_OF_WINDOWS = /^(api-ms-win-.*|kernel32|ntdll|ole32|oleaut32|bcryptprimitives)\.dll$/;

test('the build carries all that the image library imports and Windows lacks', () => {
  const cwd = onHost(IMAGE_LIBRARY);
  const binaries = readdirSync(cwd).filter((name) => /\.(node|dll)$/.test(name));
  const tables = execFileSync('x86_64-w64-mingw32-objdump', ['-p', ...binaries], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const imported = new Set(tables.toLowerCase().match(/(?<=dll name: )\S+/g));
  expect([...imported].filter((name) => !PART_OF_WINDOWS.test(name))).toEqual([VC_RUNTIME]);
  expect(binaries).toContain(VC_RUNTIME);
});

test('with no copy of the C++ runtime to carry, the build says what to install', () => {
  for (const env of [{}, { VCToolsRedistDir: onHost(folderWith()) }])
    expect(() => findVcRuntime('x64', env)).toThrow('Install Visual Studio');
});

test('the carried runtime is found, and without it only pixel work fails', async () => {
  const folder = folderWith(character());
  const keyreel = keyreelIn(folder);
  expect(await keyreel('slice', 'sheet.png')).toMatchObject({ code: 0 });

  const dll = onHost(`${IMAGE_LIBRARY}\\${VC_RUNTIME}`);
  renameSync(dll, `${dll}.away`);
  onTestFinished(() => renameSync(`${dll}.away`, dll));
  const slice = await keyreel('slice', 'sheet.png');
  expect(slice).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^[^\n]*install the Microsoft Visual C\+\+[^\n]*\n$/),
  });
  expect(await keyreel('edit', 'walk.xml', '--loop', 'false')).toMatchObject({ code: 0, err: '' });
  expect(read(`${folder}\\walk.xml`)).toBe(animationXml({ loop: false }));
});

const KEYREEL_CMD = `"${INSTALLED}\\bin\\keyreel.cmd"`;

const linesOf = (text) => text.trim().split(/\r?\n/);

test.each([
  ['', []],
  [
    '--disable-gpu --lang=ko "내 게임\\a & b.xml" *.xml',
    ['--disable-gpu', '--lang=ko', '내 게임\\a & b.xml', '*.xml'],
  ],
  ['play hero(2) --disable-gpu', ['play', 'hero(2)', '--disable-gpu']],
  ['edit a.xml --name Boss:Idle! --fps 4', ['--', 'edit', 'a.xml', '--name', 'Boss:Idle!', '--fps', '4']],
  ['--debug "check" .', ['--', '--debug', 'check', '.']],
])('keyreel.cmd passes on “%s”, and the exit code', async (typed, received) => {
  const { code, out } = await atPrompt(folderWith(character()), `${KEYREEL_CMD} ${typed}`);
  expect([code, linesOf(out).slice(1)]).toEqual([3, received]);
});

test('keyreel.cmd runs in UTF-8, and puts the code page back', async () => {
  const folder = folderWith({
    'try.cmd': '@echo off\r\nchcp 850 >nul\r\ncall %1\r\nchcp\r\nset KEYREEL_\r\n',
  });
  const { out } = await atPrompt(folder, `try.cmd ${KEYREEL_CMD}`);
  expect(linesOf(out).slice(0, 2)).toEqual(['page 65001', expect.stringMatching(/: 850$/)]);
  expect(out).not.toContain('KEYREEL_EXIT');
});

/** The little of electron-builder's script that installer.nsh relies on. */
const scriptAround = (folder) => `
  Target amd64-unicode
  OutFile offer.exe
  SilentInstall silent
  SilentUnInstall silent
  RequestExecutionLevel user
  !define BUILD_RESOURCES_DIR "${resolve('build/installers')}"
  !define APP_EXECUTABLE_FILENAME Keyreel.exe
  !include "${resolve('build/installers/windows/installer.nsh')}"
  Section
    StrCpy $INSTDIR "${folder}"
    WriteUninstaller "$INSTDIR\\remove.exe"
    !insertmacro customInstall
  SectionEnd
  Section Uninstall
    !insertmacro customUnInstall
  SectionEnd`;

test('installer.nsh compiles with no warning, offers Keyreel for .xml, and takes that back', async () => {
  const cwd = folderWith();
  write(cwd, { 'setup.nsi': scriptAround(cwd) });
  execFileSync('makensis', ['-WX', '-INPUTCHARSET', 'UTF8', 'setup.nsi'], {
    cwd: onHost(cwd),
    env: WINE_ENV,
  });
  const registry = async () => {
    await run('reg.exe', ['export', 'HKCU\\Software\\Classes', 'classes.reg', '/y'], { cwd });
    return readFileSync(onHost(`${cwd}\\classes.reg`), 'utf16le').replace(/\\(["\\])/g, '$1');
  };

  // They start Wine's desktop, which would keep a pipe open.
  const noPipes = { stdio: 'ignore' };
  expect((await run(`${cwd}\\offer.exe`, [], noPipes)).code).toBe(0);
  const installed = await registry();
  expect(installed).toContain(`"${cwd}\\Keyreel.exe" "%1"`);
  expect(installed).toMatch(/\\\.xml\\OpenWithProgids\]\s+"Keyreel\.Animation"=""/);
  expect(installed).not.toContain('@="Keyreel.Animation"');

  // With _?= it does its work before it ends, and not in a copy of itself.
  const options = { ...noPipes, argv0: 'remove.exe', windowsVerbatimArguments: true };
  expect((await run(`${cwd}\\remove.exe`, [`_?=${cwd}`], options)).code).toBe(0);
  expect(await registry()).not.toContain('Keyreel');
});
