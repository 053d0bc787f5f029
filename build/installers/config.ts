import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { AfterPackContext, Configuration } from 'electron-builder';
import type { Runtime } from '../../electron/launcher/runtime';
import { carryVcRuntime, findVcRuntime } from './windows/vc-runtime';

const HERE = 'build/installers';
const ICON = 'build/icons/icon.png';

/** Chromium's own texts, for the languages that Keyreel has. */
const LANGUAGES = ['en-US', 'ko', 'zh-CN'];

/** npm may install both of Linux's C libraries, and a shared node_modules may hold any system's binary. */
const BINARY_SUFFIXES: Partial<Record<NodeJS.Platform, string>> = { linux: '-gnu', win32: '-msvc' };
const IMAGE_BINARY = `image-${process.platform}-${process.arch}${BINARY_SUFFIXES[process.platform] ?? ''}`;

/** electron-builder clears these out only from a runtime that it downloaded itself. */
async function removeDefaultApp({ appOutDir, packager }: AfterPackContext): Promise<void> {
  await rm(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  await rm(join(appOutDir, 'version'), { force: true });
}

async function afterPack(context: AfterPackContext): Promise<void> {
  await removeDefaultApp(context);
  const unpacked = join(context.packager.getResourcesDir(context.appOutDir), 'app.asar.unpacked');
  if (context.electronPlatformName === 'win32') carryVcRuntime(findVcRuntime(), unpacked);
}

/** For the system and processor that it runs on, since the image library is native. */
export const builderConfig = (runtime: Runtime, output: string, withAppImage: boolean): Configuration => ({
  appId: 'app.keyreel.editor',
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  directories: { output, buildResources: HERE },
  electronDist: runtime.folder,
  electronVersion: runtime.version,
  publish: null,
  npmRebuild: false,
  afterPack,

  files: [
    'out',
    'examples',
    '!**/*.map',
    '!node_modules/@napi-rs/image/browser.js',
    `!node_modules/@napi-rs/!(image|${IMAGE_BINARY})/**`,
  ],
  asarUnpack: ['**/*.node'],
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.keyreel.txt' },
    { from: 'node_modules/@fontsource-variable/inter/LICENSE', to: 'LICENSE.inter.txt' },
  ],

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // Keyreel has no cookies, and encrypting them would ask for the keychain's password at each start.
    enableCookieEncryption: false,
    // Apple silicon will not start a binary that was changed after it was signed.
    resetAdHocDarwinSignature: true,
  },

  linux: {
    target: withAppImage ? 'AppImage' : 'dir',
    icon: ICON,
    category: 'Graphics',
    electronLanguages: LANGUAGES,
    extraFiles: [{ from: `${HERE}/linux/keyreel`, to: 'bin/keyreel' }],
  },
  // The default is --no-sandbox.
  appImage: { executableArgs: [] },

  win: {
    target: 'nsis',
    icon: ICON,
    // The id that Electron gives its windows. With any other, a pinned shortcut gets a second taskbar button.
    appId: 'electron.app.Keyreel',
    electronLanguages: LANGUAGES,
    extraFiles: [{ from: `${HERE}/windows/keyreel.cmd`, to: 'bin/keyreel.cmd' }],
  },
  // `fileAssociations` would make Keyreel the default for .xml, so the script registers it instead.
  nsis: { include: `${HERE}/windows/installer.nsh`, differentialPackage: false },

  mac: {
    target: 'dmg',
    icon: ICON,
    category: 'public.app-category.graphics-design',
    electronLanguages: ['en', 'ko', 'zh_CN'],
    extraResources: [{ from: `${HERE}/macos/keyreel`, to: 'bin/keyreel' }],
    extendInfo: {
      // For "Open With" and for drops on the Dock icon. An alternate is never chosen over a type's owner.
      CFBundleDocumentTypes: [
        { CFBundleTypeRole: 'Editor', LSItemContentTypes: ['public.xml'] },
        { CFBundleTypeRole: 'Viewer', LSItemContentTypes: ['public.image', 'public.folder'] },
      ].map((type) => ({ ...type, CFBundleTypeName: 'Keyreel document', LSHandlerRank: 'Alternate' })),
    },
  },
  dmg: { writeUpdateInfo: false },
});
