import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { electronArguments, type WindowCall } from '../arguments';
import { refuseWindow } from './refusal';
import { describeRuntime, findRuntime, sandboxSwitches } from './runtime';

/** From plain Node, starts the same program again under Electron. Returns its exit code. */
export async function launchWindow(
  appFolder: URL,
  call: WindowCall,
  args: readonly string[],
): Promise<number> {
  const refusal = refuseWindow(call, args);
  if (refusal !== undefined) return refusal;
  try {
    const runtime = findRuntime();
    if (!runtime.isOfficial) console.error(describeRuntime(runtime));
    // Terminals inside Electron apps set this, and it would start one more plain Node.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const allArgs = [...sandboxSwitches(), fileURLToPath(appFolder), ...electronArguments(args)];
    const child = spawn(runtime.executable, allArgs, { stdio: 'inherit', env });
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
    const [exitCode] = (await once(child, 'exit')) as [number | null];
    return exitCode ?? 1;
  } catch (error) {
    console.error((error as Error).message);
    return 1;
  }
}
