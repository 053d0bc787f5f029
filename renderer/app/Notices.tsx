import { X } from 'lucide-react';
import { useState } from 'react';
import { useEditor, useEditorState, useTranslate } from '../core/hooks';
import { dismiss } from '../core/notices';
import { NextMessage, useIsCramped, WholeMessage } from '../ui/brief';
import { IconButton } from '../ui/buttons';
import { SeverityIcon } from '../ui/SeverityIcon';

export function Notices() {
  const editor = useEditor();
  const t = useTranslate();
  const notices = useEditorState((state) => state.notices);
  const isCramped = useIsCramped();
  // Both hold only until the notices change, so that a new one comes to the front, on one line.
  const [asked, ask] = useState({ notices, index: 0, isWhole: false });
  const { index, isWhole } = asked.notices === notices ? asked : { index: 0, isWhole: false };
  const shown = isCramped ? notices.toReversed().slice(index, index + 1) : notices;
  return (
    <div className="notices">
      {shown.map(({ id, tone, text }) => (
        <div
          key={isCramped ? 'one' : id}
          className={isCramped && !isWhole ? 'notice brief' : 'notice'}
          role={tone === 'error' ? 'alert' : 'status'}
        >
          <SeverityIcon severity={tone === 'info' ? 'note' : tone} />
          <p>{text}</p>
          {isCramped && (
            <>
              <NextMessage
                index={index}
                total={notices.length}
                onClick={() => ask({ notices, isWhole, index: (index + 1) % notices.length })}
              />
              <WholeMessage isWhole={isWhole} onChange={(isWhole) => ask({ notices, index, isWhole })} />
            </>
          )}
          <IconButton icon={X} label={t('app.close')} onClick={() => dismiss(editor, id)} />
        </div>
      ))}
    </div>
  );
}
