import { commandOf, type CommandId } from '#shared/commands/catalog';
import { chordOf, type KeyStroke } from '#shared/commands/keys';
import type { System } from '#shared/engine/game-loop';
import { Timer } from '#shared/engine/timer';
import { runCommand } from './commands';
import { commandAt } from './contexts';
import type { Editor } from './editor';
import { noteContextsAround } from './focus';

const REPEAT_DELAY_MS = 350;
const REPEAT_INTERVAL_MS = 60;

/** The one place where a key becomes a command. */
export class Dispatcher implements System {
  /** Space also pans, so it fires on release, and only if no drag began meanwhile. */
  private tapped: { id: CommandId; code: string } | undefined;
  private repeating: { id: CommandId; code: string } | undefined;
  private readonly repeatTimer: Timer;

  constructor(private readonly editor: Editor) {
    this.repeatTimer = new Timer(editor.loop.clock, REPEAT_INTERVAL_MS);
  }

  update(): void {
    const { editor, tapped, repeating } = this;
    const { input } = editor.loop;
    if (tapped && (input.held('Mouse0') || !input.held(tapped.code))) {
      this.tapped = undefined;
      if (!input.held('Mouse0')) runCommand(editor, tapped.id);
    }
    if (repeating && !input.held(repeating.code)) this.repeating = undefined;
    else if (repeating && this.repeatTimer.tick() > 0 && this.repeatTimer.runTime > REPEAT_DELAY_MS) {
      runCommand(editor, repeating.id, { shift: input.held('Shift'), isRepeat: true });
    }
  }

  isBusy(): boolean {
    return this.repeating !== undefined;
  }

  /** Returns whether the key is a command's, and so not the page's. */
  press(stroke: KeyStroke, isRepeat = false): boolean {
    const { editor } = this;
    editor.loop.catchUp();
    const id = commandAt(editor, stroke);
    if (!id) return false;

    const chord = chordOf(stroke, editor.isMac);
    // macOS sends no key-up while Cmd is down, so such chords repeat by the system's own events.
    const repeatsOnTimer = commandOf(id).repeats && !chord.startsWith('Mod+');
    if (isRepeat && (repeatsOnTimer || !commandOf(id).repeats)) return true;
    if (chord === 'Space') {
      this.tapped = { id, code: stroke.code };
      return true;
    }
    this.repeating = repeatsOnTimer ? { id, code: stroke.code } : undefined;
    this.repeatTimer.start();
    runCommand(editor, id, { shift: stroke.shiftKey, isRepeat });
    return true;
  }

  /** For when the window loses the keyboard: that is no tap. */
  forgetTap(): void {
    this.tapped = undefined;
  }
}

export function connectKeyboard(editor: Editor): void {
  const dispatcher = new Dispatcher(editor);
  editor.loop.add(dispatcher);
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey, isComposing } = event;
    noteContextsAround(editor, event.target);
    if (!dispatcher.press({ key, code, ctrlKey, metaKey, altKey, shiftKey, isComposing }, event.repeat))
      return;
    event.preventDefault();
    event.stopPropagation();
  };
  window.addEventListener('keydown', onKeyDown, true);
  window.addEventListener('keyup', () => editor.loop.catchUp(), true);
  window.addEventListener('blur', () => dispatcher.forgetTap());
}
