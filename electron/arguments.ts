/** `keyreel.cmd` has the same list. */
export const CONSOLE_MODES = [
  'info',
  'check',
  'edit',
  'slice',
  'steady',
  'relink',
  'import',
  'export',
  'help',
];

/** Switches that Chromium and Node act on themselves, wherever they stand. */
const RUNTIME_SWITCH =
  /^(--(no-sandbox|user-data-dir|lang|log-level|inspect|remote-debugging|force-[a-z]|enable-|disable-|ozone-|js-flags|allow-file|original-process)|-psn_)/;

export interface WindowCall {
  readonly kind: 'window';
  readonly paths: readonly string[];
  readonly debug: boolean;
  /** Opens the play-test on the one path. */
  readonly plays: boolean;
}

export type Call = WindowCall | { readonly kind: 'console'; readonly args: readonly string[] };

/** `args` are the user's own: without the program's name, or the script's. */
export function parseCall(allArgs: readonly string[]): Call {
  const args = allArgs.filter((arg) => !RUNTIME_SWITCH.test(arg));
  const words = args.filter((arg) => arg !== '--debug');
  const plays = words[0] === 'play';
  const paths = words.slice(plays ? 1 : 0);
  // Any other flag is the console's to answer: with help, the version, or a complaint.
  const hasFlag = words.some((word) => word.startsWith('-'));
  if (CONSOLE_MODES.includes(words[0] ?? '') || hasFlag || (plays && paths.length !== 1)) {
    return { kind: 'console', args };
  }
  return { kind: 'window', paths, debug: args.includes('--debug'), plays };
}

/** Node, and Electron outside a package, have the script's path among their arguments. */
export function userArguments(argv: readonly string[], isPackaged: boolean): string[] {
  const script = isPackaged ? 0 : argv.findIndex((arg, index) => index > 0 && !arg.startsWith('-'));
  const args = argv.slice(script + 1);
  return args.filter((_, index) => index !== args.indexOf('--'));
}

/** For an Electron outside a package, which would take `--debug` for its own unless it follows `--`. */
export const electronArguments = (args: readonly string[]): string[] => [
  ...args.filter((arg) => RUNTIME_SWITCH.test(arg)),
  '--',
  ...args.filter((arg) => !RUNTIME_SWITCH.test(arg)),
];
