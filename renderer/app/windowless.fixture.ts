// The whole editor with no window: every feature, on real files, through main's own handlers. Time moves when told to.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { readAnimation } from '#shared/animation/read';
import { CALLS } from '#shared/bridge';
import { manualDisplay } from '#shared/engine/display.fixture';
import { preferencesSchema } from '#shared/settings';
import { character } from '../../e2e/support/samples';
import { scratch } from '../../electron/cli/console.fixture';
import { eventHandlers } from '../../electron/desktop/event-handlers';
import { fileHandlers } from '../../electron/desktop/file-handlers';
import { headerHandlers } from '../../electron/desktop/header-handlers';
import { importHandlers } from '../../electron/desktop/import-handlers';
import { pixelHandlers } from '../../electron/desktop/pixel-handlers';
import { projectHandlers } from '../../electron/desktop/project-handlers';
import { relinkHandlers } from '../../electron/desktop/relink-handlers';
import { sheetHandlers } from '../../electron/desktop/sheet-handlers';
import { Access } from '../../electron/files/access';
import { Backups as StoredBackups } from '../../electron/files/backups';
import { JOBS } from '../../electron/jobs/list';
import { activeKeyframes, selectedKeyframes } from '../animation/active';
import { clickKeyframe } from '../animation/click-keyframe';
import { openTargets } from '../animation/opening';
import { runCommand } from '../core/commands';
import { Dispatcher } from '../core/dispatcher';
import { Backups } from '../workspace/backups';
import { onFolderChanged } from '../workspace/outside-changes';
import { createEditor, followWorkspace, openWorkspace } from './assemble';

const CODES = { ',': 'Comma', '.': 'Period', '?': 'Slash', '/': 'Slash' };

/** A chord such as `Mod+Shift+Z`, as a US keyboard sends it. */
export function strokeOf(chord) {
  const [name, ...held] = chord.split('+').reverse();
  const code = CODES[name] ?? (/^[A-Z]$/.test(name) ? `Key${name}` : name);
  const [ctrlKey, shiftKey, altKey] = ['Mod', 'Shift', 'Alt'].map((each) => held.includes(each));
  return { key: name === 'Space' ? ' ' : name, code, ctrlKey, shiftKey, altKey, metaKey: false };
}

function* elementsIn(node) {
  if (Array.isArray(node)) for (const each of node) yield* elementsIn(each);
  else if (node?.props) yield* [node, ...elementsIn(node.props.children)];
}

const textOf = (node) =>
  [...elementsIn(node)]
    .flatMap(({ props }) => [props.title, props.children].filter((each) => typeof each === 'string'))
    .join(' ');

/** Opens these names of a new folder, which holds a small character unless said. A `path` of an earlier run is used again. */
export async function openEditor(
  names = ['walk.xml'],
  contents = {},
  path = scratch({ ...character(), ...contents }),
) {
  vi.stubGlobal('document', { querySelectorAll: () => [], hasFocus: () => true });
  vi.stubGlobal('navigator', { getGamepads: () => [] });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  const access = new Access();
  const backups = new StoredBackups(path('.backups'));
  const desktop = {
    access,
    opener: { remember() {} },
    settings: { current: {}, update: (changes) => Object.assign(desktop.settings.current, changes) },
    jobs: { run: (_, name, request) => JOBS[name](request) },
  };
  let clipboard = '';
  const handlers = {
    ...fileHandlers(desktop),
    ...pixelHandlers(desktop),
    ...projectHandlers(desktop),
    ...sheetHandlers(desktop),
    ...eventHandlers(desktop),
    ...relinkHandlers(desktop),
    ...headerHandlers(desktop),
    ...importHandlers(desktop),
    cancelJob() {},
    backUp: (backup) => backups.write(backup),
    dropBackup: ({ id }) => backups.drop(id),
    readClipboard: () => clipboard,
    writeClipboard: ({ text }) => void (clipboard = text),
    watch: () => 0,
    saveWorkspace() {},
    savePreferences() {},
  };
  let isRunning = true;
  const underWay = new Set();
  const call = (name, payload) => {
    if (!isRunning) return new Promise(() => undefined);
    const result = (async () => handlers[name](CALLS[name].takes.parse(payload)))();
    const done = result.catch(() => undefined).then(() => underWay.delete(done));
    underWay.add(done);
    return result;
  };
  /** Waits until nothing more is asked of the disk. */
  const settle = async () => {
    do await Promise.all([...underWay, new Promise(setImmediate)]).then(() => new Promise(setImmediate));
    while (underWay.size > 0);
  };
  const crash = async () => {
    isRunning = false;
    await settle();
  };
  onTestFinished(crash);

  const startup = {
    isMac: false,
    preferences: preferencesSchema.parse({}),
    workspace: { tabs: [] },
    recent: [],
    recovered: await backups.recover(),
    targets: await Promise.all(names.map((name) => access.open(path(name)))),
    setAside: [],
  };
  for (const { path: file } of startup.recovered) if (file) access.allowFile(file);
  const display = manualDisplay();
  const editor = createEditor(call, startup, display);
  const dispatcher = new Dispatcher(editor);
  editor.loop.add(dispatcher);
  await openWorkspace(editor, startup);
  followWorkspace(editor);
  new Backups(editor, startup.recovered);
  await settle();

  const dialog = () => editor.state.modals.at(-1);
  return {
    editor,
    display,
    path,
    settle,
    crash,
    read: (name) => readFileSync(path(name), 'utf8'),
    saved: (name = 'walk.xml') => readAnimation(readFileSync(path(name), 'utf8')),
    keyframes: () => activeKeyframes(editor.state),
    /** Counted from 1. */
    selected: () =>
      selectedKeyframes(editor.state).map((each) => activeKeyframes(editor.state).indexOf(each) + 1),
    click(number) {
      editor.set({ focus: 'timeline' });
      clickKeyframe(editor, activeKeyframes(editor.state)[number - 1].id);
    },
    async press(...chords) {
      for (const stroke of chords.map(strokeOf)) {
        editor.loop.send({ type: 'press', button: stroke.code });
        dispatcher.press(stroke);
        editor.loop.send({ type: 'release', button: stroke.code });
        editor.loop.catchUp();
        await settle();
      }
    },
    async run(id) {
      runCommand(editor, id);
      await settle();
    },
    /** Writes as another program would. Without `isSeen`, the watcher has not reported it yet. */
    async writeOutside(name, text, { isSeen = true } = {}) {
      writeFileSync(path(name), text);
      if (isSeen) await onFolderChanged(editor, { folder: dirname(path(name)), paths: [path(name)] });
      await settle();
    },
    /** Gives whole paths to the window, as a drop does. */
    async drop(...paths) {
      await openTargets(editor, await Promise.all(paths.map((each) => access.open(each))));
      await settle();
    },
    question: () => textOf(dialog()),
    /** Presses the dialog's button of this name, or else types it into its field. */
    async answer(text) {
      const all = [...elementsIn(dialog())].map(({ props }) => props);
      const prompt = all.find(({ parse }) => parse);
      if (prompt) prompt.close(await prompt.parse(text));
      else all.find(({ children }) => children === text).onClick();
      await settle();
    },
  };
}

/** Drags on a painter, between points of its canvas. */
export function drag(painter, from, to, { release = true, ...held } = {}) {
  const [start, end] = [from, to].map((point) => ({
    ...point,
    shift: false,
    alt: false,
    mod: false,
    ...held,
  }));
  const gesture = painter.press(start);
  gesture.drag(end);
  if (release) gesture.end?.(end, true);
  return gesture;
}
