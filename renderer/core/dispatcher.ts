import { commandOf, type CommandId } from '#shared/commands/catalog';
import { chordOf, commandFor, worksWhileTyping } from '#shared/commands/keys';
import type { System } from '#shared/engine/game-loop';
import { Timer } from '#shared/engine/timer';
import type { Editor } from './editor';
import { isTextField } from './focus';
import { runCommand } from './run';

const REPEAT_DELAY_MS = 350;
const REPEAT_INTERVAL_MS = 60;

/** Keys with which a focused button, list or divider is worked. */
const CONTROL_KEYS = /^(Shift\+)?(Space|Enter|Home|End|Arrow\w+)$/;
const CONTROLS = 'button, select, input, summary, [role="separator"], [role="tab"]';

/** The play-test marks itself so: every key there is the character's or the stage's, and none a command. */
const KEEPS_KEYS = '[data-keeps-keys]';

/** The one place where a key becomes a command. */
export class Dispatcher implements System {
  /** Space also pans, so it fires on release, and only if no drag began meanwhile. */
  private tapped: { id: CommandId; code: string } | undefined;
  private repeating: { id: CommandId; code: string } | undefined;
  private readonly repeatTimer: Timer;

  constructor(private readonly editor: Editor) {
    this.repeatTimer = new Timer(editor.loop.clock, REPEAT_INTERVAL_MS);
  }

  init(): void {
    window.addEventListener('keydown', (event) => this.onKeyDown(event), true);
    window.addEventListener('keyup', () => this.editor.loop.catchUp(), true);
    window.addEventListener('blur', () => (this.tapped = undefined));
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

  private onKeyDown(event: KeyboardEvent): void {
    const { editor } = this;
    editor.loop.catchUp();
    const chord = chordOf(event, editor.isMac);
    const id = this.commandFor(event, chord);
    if (!id) return;
    event.preventDefault();
    event.stopPropagation();

    // macOS sends no key-up while Cmd is down, so such chords repeat by the system's own events.
    const repeatsOnTimer = commandOf(id).repeats && !chord.startsWith('Mod+');
    if (event.repeat && (repeatsOnTimer || !commandOf(id).repeats)) return;
    if (chord === 'Space') {
      this.tapped = { id, code: event.code };
      return;
    }
    this.repeating = repeatsOnTimer ? { id, code: event.code } : undefined;
    this.repeatTimer.start();
    runCommand(editor, id, { shift: event.shiftKey, isRepeat: event.repeat });
  }

  private commandFor({ target }: KeyboardEvent, chord: string): CommandId | undefined {
    const { state, isMac, cancelDrag } = this.editor;
    if (state.modals.length > 0 || state.contextMenu) return undefined;
    // The stage may be loading, or a click beside it may have left the keyboard with no element.
    const isAdrift = target === document.body && state.focus === 'playtest';
    if (target instanceof Element && target.closest(KEEPS_KEYS)) return undefined;
    const id = commandFor(chord, state.focus, isMac);
    if (isAdrift && id !== 'playtest' && id !== 'cancel') return undefined;
    if (!id || (cancelDrag && id === 'cancel')) return id;
    if (isTextField(target)) return worksWhileTyping(id, chord) ? id : undefined;
    return target instanceof Element && target.matches(CONTROLS) && CONTROL_KEYS.test(chord) ? undefined : id;
  }
}
