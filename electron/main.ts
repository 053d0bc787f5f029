#!/usr/bin/env node
// The one entry, under Electron or plain Node. Each branch loads only what it needs.
import { hasWildcard } from '#shared/basics/paths';
import { parseCall, userArguments } from './arguments';
import { lacksDisplay } from './launcher/refusal';

const isElectron = 'electron' in process.versions;
const args = userArguments(process.argv, isElectron && !('defaultApp' in process));
let call = parseCall(args);
if (call.kind === 'window' && !call.plays && call.paths.some(hasWildcard)) {
  const { expandWildcards } = await import('./wildcards');
  call = { ...call, paths: await expandWildcards(call.paths) };
}

if (call.kind === 'console') {
  // With no display, Electron lives only as long as the entry is still being awaited.
  const { runInTerminal } = await import('./cli/run');
  process.exit(await runInTerminal(call.args));
} else if (isElectron && !lacksDisplay(args)) {
  const { startDesktop } = await import('./desktop/app');
  await startDesktop(call);
} else {
  const { launchWindow } = await import('./launcher/launch');
  process.exit(await launchWindow(new URL('../..', import.meta.url), call, args));
}
