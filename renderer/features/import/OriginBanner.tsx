import { Import, X } from 'lucide-react';
import { fileNameOf } from '#shared/basics/paths';
import { activeDocument } from '../../animation/active';
import { activeOrigin, originKeyOf } from '../../animation/origins';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Banner } from '../../ui/Banner';
import { Button, CommandButton, IconButton } from '../../ui/buttons';
import { noteOrigin } from './follow-origins';

/** Says that the artist has saved the file that the active animation came from. */
export default function OriginBanner() {
  const editor = useEditor();
  const t = useTranslate();
  const origin = useEditorState(activeOrigin);
  if (!origin?.path) return null;
  const putOff = () =>
    noteOrigin(editor, originKeyOf(activeDocument(editor.state)), { ...origin, isPutOff: true });
  return (
    <Banner
      role="status"
      className="news"
      icon={<Import />}
      text={t('again.banner', { name: fileNameOf(origin.path) })}
    >
      <Button onClick={() => runCommand(editor, 'reviewImport')}>{t('relink.review')}</Button>
      <CommandButton id="importAgain" look="primary" />
      <IconButton icon={X} label={t('relink.later')} onClick={putOff} />
    </Banner>
  );
}
