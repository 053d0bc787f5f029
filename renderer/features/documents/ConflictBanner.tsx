import { fileNameOf } from '#shared/basics/paths';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Banner } from '../../ui/Banner';
import { Button, CommandButton } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { keepMine, reloadFromDisk } from '../../workspace/outside-changes';
import { saveAs, saveAsFor } from '../../workspace/saving';
import { documentsAtHand } from '../../workspace/steps';

export function ConflictBanner() {
  const editor = useEditor();
  const t = useTranslate();
  const { id, path, conflict, canBeCopied } = useEditorState((state) => {
    const { id, path, conflict } = documentsAtHand(state).find((each) => each.conflict) ?? {};
    return { id, path, conflict, canBeCopied: saveAsFor(state, id) !== undefined };
  });
  if (!id || !path || !conflict) return null;

  const keep = async () => keepMine(editor, id, await editor.call('revisionOf', { path }));
  return (
    <Banner
      role="alert"
      icon={<SeverityIcon severity="warning" />}
      text={t(`conflict.${conflict}`, { name: fileNameOf(path) })}
    >
      {conflict === 'deleted' ? (
        <CommandButton id="save" look="text" />
      ) : (
        <>
          <Button onClick={() => void keep()}>{t('conflict.keep')}</Button>
          <Button onClick={() => void reloadFromDisk(editor, id)}>{t('conflict.reload')}</Button>
        </>
      )}
      {canBeCopied && <Button onClick={() => void saveAs(editor, id)}>{t('conflict.saveCopy')}</Button>}
    </Banner>
  );
}
