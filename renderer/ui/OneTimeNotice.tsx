import { Info } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor, useEditorState, useTranslate } from '../core/hooks';
import { Banner } from './Banner';
import { Button } from './buttons';

interface Props {
  /** The preference that remembers that it was read. */
  readonly flag: 'hasReadMarksNotice' | 'hasReadColorKeyNotice';
  readonly children: string;
  /** A button for what can be done about it. */
  readonly offer?: ReactNode;
  readonly onRead?: () => void;
}

/** An explanation that stays until the designer has read it, and never comes back. */
export function OneTimeNotice({ flag, children, offer, onRead }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const isRead = useEditorState(({ preferences }) => preferences[flag]);
  if (isRead) return null;
  const markRead = () => {
    editor.prefer({ [flag]: true });
    onRead?.();
  };
  return (
    <Banner role="note" icon={<Info />} text={children}>
      {offer}
      <Button onClick={markRead}>{t('app.gotIt')}</Button>
    </Banner>
  );
}
