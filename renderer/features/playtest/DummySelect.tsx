import { groupBy } from '#shared/basics/group-by';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import type { CharacterFiles } from '#shared/project/characters';
import { useEditor, useTranslate } from '../../core/hooks';
import { Select } from '../../ui/Select';
import { idOfCharacter, idOfDummy, possibleDummies } from './dummy';
import { playtesting } from './entering';
import type { Session } from './session';
import { useSessionState } from './use-session';

export function DummySelect({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  // The cast is a new one whenever a folder of the project has changed.
  const { dummy } = useSessionState(session, ({ cast, dummy }) => ({ cast, dummy }));
  const characters = possibleDummies(editor.state);
  const namesakes = groupBy(characters, ({ name }) => name);
  const nameOf = ({ name, folder, isOfFolder }: CharacterFiles) =>
    namesakes.get(name)?.length === 1
      ? name
      : `${fileNameOf(isOfFolder ? folderOf(folder) : folder)}/${name}`;
  return (
    <span className="playtest-dummy">
      <Select
        label={t('playtest.dummy')}
        value={idOfDummy(dummy)}
        options={[
          ['none', t('playtest.dummy.none')],
          ['straw', t('playtest.dummy.straw')],
          ...characters.map(
            (each) => [idOfCharacter(each), t('playtest.dummy.character', { name: nameOf(each) })] as const,
          ),
        ]}
        onChange={(id) => playtesting.set(editor, { dummy: id })}
        isQuiet
      />
    </span>
  );
}
