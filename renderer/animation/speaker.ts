// The one way to be heard, for the preview and the stage.
import { LIMITS } from '#shared/basics/limits';
import type { Editor } from '../core/editor';
import { service, Slice } from '../core/extending';
import type { Sound } from './sounds';

/** While the stage is open, only it sounds. */
export const speaking = new Slice({ isStageOpen: false });

class Speaker {
  /** Made for the first sound, so that a project with none never opens the sound device. */
  private context: AudioContext | undefined;
  /** Oldest first. */
  private voices: AudioBufferSourceNode[] = [];

  constructor(private readonly editor: Editor) {}

  /** Sounds that begin together. One that is there twice plays once, since it would only be louder. */
  play(sounds: readonly (Sound | undefined)[]): void {
    if (this.editor.state.preferences.isMuted) return;
    for (const sound of new Set(sounds)) if (sound) this.start(sound.buffer);
  }

  stop(): void {
    for (const voice of this.voices.splice(0)) voice.stop();
  }

  private open(): AudioContext {
    window.addEventListener('blur', () => this.stop());
    return new AudioContext();
  }

  private start(buffer: AudioBuffer): void {
    if (this.voices.length === LIMITS.voices) this.voices.shift()?.stop();
    this.context ??= this.open();
    const voice = new AudioBufferSourceNode(this.context, { buffer });
    voice.onended = () => (this.voices = this.voices.filter((other) => other !== voice));
    voice.connect(this.context.destination);
    voice.start();
    this.voices.push(voice);
  }
}

export const speakerOf = service((editor) => new Speaker(editor));
