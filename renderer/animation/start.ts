import { ANIMATION } from '#shared/editing/animation-document';
import type { Editor } from '../core/editor';
import { savesAs } from '../workspace/saving';
import { followBakes } from './baking';
import { followEffects } from './effects';
import { playbackOf } from './playback';
import { followProblems } from './problems';
import { saveAnimationAs } from './save-as';
import { followSheets } from './sheets';
import { followSounds } from './sounds';
import { followTimeUnits } from './time-unit';

/** Sets up what every feature that works on animations counts on. */
export function startAnimations(editor: Editor): void {
  editor.loop.add(playbackOf(editor));
  savesAs.add(editor, { kind: ANIMATION, saveAs: (id) => saveAnimationAs(editor, id) });
  followSheets(editor);
  followSounds(editor);
  followEffects(editor);
  followBakes(editor);
  followTimeUnits(editor);
  followProblems(editor);
}
