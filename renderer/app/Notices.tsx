import { X } from 'lucide-react';
import { useEditor, useEditorState, useTranslate } from '../core/hooks';
import { dismiss } from '../core/notices';
import { IconButton } from '../ui/buttons';
import { SeverityIcon } from '../ui/SeverityIcon';

export function Notices() {
  const editor = useEditor();
  const t = useTranslate();
  const notices = useEditorState((state) => state.notices);
  return (
    <div className="notices">
      {notices.map(({ id, tone, text }) => (
        <div key={id} className="notice" role={tone === 'error' ? 'alert' : 'status'}>
          <SeverityIcon severity={tone === 'info' ? 'note' : tone} />
          <p>{text}</p>
          <IconButton icon={X} label={t('app.close')} onClick={() => dismiss(editor, id)} />
        </div>
      ))}
    </div>
  );
}
