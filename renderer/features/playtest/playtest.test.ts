import { expect, test } from 'vitest';
import { animationXml } from '../../../e2e/support/samples';
import { strokeOf } from '../../app/windowless.fixture';
import { commandAt, contexts } from '../../core/contexts';
import { characterKeys } from './keyboard';
import { openMoves } from './moves/moves.fixture';
import { stageCommands } from './stage-commands';

async function openStage(contents) {
  const opened = await openMoves(contents);
  const { editor, session } = opened;
  for (const context of [stageCommands(session), characterKeys(session)]) contexts.add(editor, context);
  editor.set({ inside: ['stage'] });
  return { ...opened, commandsAt: (...chords) => chords.map((chord) => commandAt(editor, strokeOf(chord))) };
}

const CROUCH = { 'crouch.xml': animationXml({ name: 'Crouch' }) };

test('the window’s shortcuts work from the stage and the rest of the panel, and no other key edits', async () => {
  const { editor, commandsAt } = await openStage(CROUCH);
  for (const inside of [['stage'], ['control'], []]) {
    editor.set({ inside });
    expect(commandsAt('Mod+S', 'Mod+Z', 'Mod+K', 'Mod+Q', 'F6', '?', 'Escape')).toEqual([
      'save',
      'undo',
      'palette',
      'quit',
      'nextPanel',
      'shortcuts',
      'cancel',
    ]);
    expect(
      commandsAt('Delete', 'N', 'S', 'Space', 'End', 'Mod+ArrowRight', 'Mod+D', 'Mod+W').filter(Boolean),
    ).toEqual([]);
  }
});

test('a character’s key wins over the stage’s own, and over a shortcut only if Ctrl is bound too', async () => {
  const { commandsAt, rebind } = await openStage(CROUCH);
  expect(commandsAt('P', 'Shift+P', 'Shift+.')).toEqual(['pauseStage', 'pauseStage', 'stepStage']);
  await rebind('KeyP', 'ControlLeft');
  expect(commandsAt('P', 'Mod+S', 'Mod+Z')).toEqual([undefined, undefined, 'undo']);
});
