// Serves the renderer's own files, and keeps the window from reaching anything else.
import { join } from 'node:path';
import { app, protocol, session } from 'electron';

const SCHEME = 'keyreel';
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : `${SCHEME}://app/index.html`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Must run before the app is ready. */
export function preparePage(): void {
  // The page uses no network, so Chromium need not start a process for it.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2'];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join());
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** The page is held back until `isAnswered` settles, so that it can make no call too early. */
export function servePage(isAnswered: Promise<unknown>): void {
  const folder = join(app.getAppPath(), 'out', 'renderer');
  const headers = { 'content-security-policy': POLICY };
  // `protocol.handle` is newer, but loads all of Node's `fetch`, which takes a tenth of a launch.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    // Left undecoded: the URL parser has removed every `..`, and none of our files needs an escape.
    const path = join(folder, new URL(url).pathname);
    void isAnswered.then(() => answer({ path, headers }));
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would download its dictionaries.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
  if (DEV_SERVER) return;
  const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'];
  defaultSession.webRequest.onBeforeRequest({ urls }, (_details, answer) => answer({ cancel: true }));
}
