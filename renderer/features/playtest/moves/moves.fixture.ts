import { readdirSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { setControl } from '#shared/character/edits';
import { readCharacterFile } from '#shared/character/file/read';
import { changeCharacter } from '../../../animation/cast';
import { openEditor } from '../../../app/windowless.fixture';
import { Session } from '../session';
import { whereMovesAre } from './changes';

/** The stage, open on a new folder or on the `path` of an earlier run. */
export async function openMoves(contents = {}, names = ['walk.xml'], path = undefined) {
  const opened = await openEditor(names, contents, path);
  const { editor } = opened;
  await opened.press('F5');
  const session = new Session(editor);
  onTestFinished(session.start());
  const cast = () => session.state.cast;
  const characterFiles = () => readdirSync(opened.path()).filter((name) => name.endsWith('.character.xml'));
  const change = async (edit) => {
    await changeCharacter(editor, cast(), edit);
    await opened.settle();
  };
  return {
    ...opened,
    session,
    cast,
    change,
    characterFiles,
    /** Gives walking left these keys. */
    rebind: (...keys) => change((character) => setControl(character, 'left', { keys })),
    leftKeys: () => cast().character.controls.left.keys,
    stored: (name = characterFiles()[0]) => readCharacterFile(opened.read(name)).character,
    status: () => editor.translate(whereMovesAre(editor.state, cast()).key, { file: 'FILE' }),
  };
}
