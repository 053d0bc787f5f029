import { useState } from 'react';
import { setProperties } from '#shared/animation/edits';
import { Fault } from '#shared/basics/fault';
import { groupBy } from '#shared/basics/group-by';
import { patched } from '#shared/basics/patched';
import { fileNameOf, folderOf, stemOf } from '#shared/basics/paths';
import { withFileRenamed } from '#shared/character/model';
import { isUnsaved } from '#shared/editing/document';
import { selectionOf } from '#shared/editing/selection';
import { CHARACTER_FILE } from '#shared/project/character-file';
import {
  animationAt,
  animationFilesIn,
  characterOf,
  charactersIn,
  documentAt,
} from '#shared/project/project';
import { afterRename, withCharacter } from '#shared/project/renaming';
import type { Use } from '#shared/project/uses';
import { edit } from '../../animation/editing';
import { openTogether } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { useTranslate } from '../../core/hooks';
import { askFor } from '../../ui/ask';
import { changeCompanion, changeFolderSettings } from '../../workspace/companions';
import { updateDocument } from '../../workspace/documents';
import { refreshFolder } from '../../workspace/folders';
import { library } from '../../workspace/library';
import { targetFiles } from '../../workspace/library-rows';
import { save } from '../../workspace/saving';
import { findUsesNow, usesOfFile } from '../../workspace/source-uses';
import { readEverything } from '../../workspace/surveys';
import { castWith, followInAnimations } from './following';
import { UsesNote } from './UsesNote';

export function parseName(text: string): string {
  if (text.trim() === '') throw Fault.of('entry.empty');
  return text.trim().replace(/\.xml$/i, '');
}

function NameChoice({
  name,
  uses,
  onChange,
}: {
  name: string;
  uses: readonly Use[];
  onChange: (isOn: boolean) => void;
}) {
  const t = useTranslate();
  const [isOn, setOn] = useState(false);
  const change = (now: boolean) => {
    setOn(now);
    onChange(now);
  };
  return (
    <>
      <label className="tick">
        <input
          className="switch"
          type="checkbox"
          role="switch"
          checked={isOn}
          onChange={({ target }) => change(target.checked)}
        />
        {t('library.renameName', { name })}
      </label>
      <UsesNote message="library.usedByPath" uses={uses.filter(({ by }) => by === 'path')} />
      {isOn && <UsesNote message="library.usedByName" uses={uses.filter(({ by }) => by === 'name')} />}
    </>
  );
}

export async function renameFile(editor: Editor): Promise<void> {
  const [path] = targetFiles(editor.state);
  if (!path) return;
  await Promise.all([findUsesNow(editor), readEverything(editor)]);
  const name = animationAt(editor.state, path)?.animation.name;
  const cast = castWith(editor.state, path);
  let changesName = false;
  const renamed = await askFor(editor, {
    title: editor.translate('library.rename'),
    label: editor.translate('library.fileName'),
    action: editor.translate('library.rename'),
    initial: stemOf(path),
    more: name !== undefined && (
      <NameChoice
        name={name}
        uses={usesOfFile(editor.state, path)}
        onChange={(isOn) => (changesName = isOn)}
      />
    ),
    parse: (text) =>
      editor.inTurn(async () => {
        const newPath = await editor.call('rename', { path, name: parseName(text) });
        updateDocument(editor, documentAt(editor.state, path), () => ({ path: newPath }));
        return newPath;
      }),
  });
  if (renamed === undefined) return;
  if (renamed !== path) {
    library.set(editor, { selection: selectionOf([renamed]) });
    await changeFolderSettings(editor, folderOf(path), (settings) =>
      afterRename(settings, fileNameOf(path), fileNameOf(renamed), changesName ? stemOf(renamed) : name),
    );
    await followInCharacters(editor, path, fileNameOf(renamed));
    await refreshFolder(editor, folderOf(path));
    await followInAnimations(editor, path, renamed, cast);
  }
  if (changesName) await nameAfterFile(editor, renamed);
}

async function followInCharacters(editor: Editor, path: string, to: string): Promise<void> {
  const { folders, documents } = editor.state;
  // One that is new, or could not be saved, is not listed.
  const open = documents.filter(
    (each) => each.kind === CHARACTER_FILE && folderOf(each.path ?? '') === folderOf(path),
  );
  const known = [...(folders[folderOf(path)]?.characterFiles ?? []), ...open];
  for (const file of new Set(known.flatMap((each) => each.path ?? []))) {
    await changeCompanion(editor, CHARACTER_FILE, file, (content) =>
      patched(content, {
        character: content.character && withFileRenamed(content.character, fileNameOf(path), to),
      }),
    );
  }
}

/** The file has its new name on disk, so the `Name` is saved too, unless other edits would go with it. */
async function nameAfterFile(editor: Editor, path: string): Promise<void> {
  const [document] = await openTogether(editor, [path]);
  if (!document) return;
  edit(editor, 'step.rename', (animation) => setProperties(animation, { name: stemOf(path) }), document);
  if (!isUnsaved(document)) await save(editor, document.id);
}

const MOST_OFFERS = 12;

/** Corrects the guess of which character some files are. */
export async function askForCharacter(editor: Editor): Promise<void> {
  const { state, translate } = editor;
  const files = targetFiles(state);
  const byFolder = groupBy(files, folderOf);
  const known = [...byFolder.keys()].flatMap((folder) => charactersIn(state, state.folders[folder]));
  const name = await askFor(editor, {
    title: translate('library.characterTitle', { count: files.length, name: stemOf(files[0] ?? '') }),
    label: translate('library.character'),
    hint: translate('library.characterHint'),
    action: translate('app.apply'),
    initial: characterOf(state, files[0])?.name,
    offers: [...new Set(known.map((each) => each.name))].slice(0, MOST_OFFERS),
    parse: parseName,
  });
  if (name === undefined) return;
  const changes = [...byFolder].map(([path, moved]) => {
    const folder = editor.state.folders[path];
    const listed = { path, files: folder ? animationFilesIn(folder) : moved };
    return changeFolderSettings(
      editor,
      path,
      (settings) => withCharacter(settings, listed, moved, name),
      'step.setCharacter',
    );
  });
  await Promise.all(changes);
}
