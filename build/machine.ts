import { describeRuntime, findRuntime, type Runtime } from '../electron/launcher/runtime';
import { ensurePackages } from './system-packages';

/** Gets the system packages and an Electron runtime, and says which runtime that is. */
export function prepareMachine(packages: readonly string[]): Runtime {
  ensurePackages(packages);
  try {
    const runtime = findRuntime();
    console.error(describeRuntime(runtime));
    return runtime;
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}
