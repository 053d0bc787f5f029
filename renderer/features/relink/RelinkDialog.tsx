import { useEffect, useState } from 'react';
import { fileNameOf } from '#shared/basics/paths';
import { usersToUpdate } from '#shared/project/relink';
import type { Editor } from '../../core/editor';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Modal, showModal } from '../../ui/Modal';
import { applyReview } from './apply';
import { FindingList, Status } from './FindingList';
import { activeReview, presentFindings } from './review';
import type { Review } from './state';
import '../../ui/dialog-parts.css';
import './relink.css';

/** What most needs a look comes first. */
const ORDER = ['missing', 'doubtful', 'redrawn', 'moved', 'unchanged'] as const;

export async function showRelink(editor: Editor): Promise<void> {
  const review = activeReview(editor.state);
  if (!review) return;
  const isAgreed = await showModal<boolean>(editor, (close) => (
    <RelinkDialog review={review} close={close} />
  ));
  if (isAgreed) await applyReview(editor, review);
}

function RelinkDialog({ review, close }: { review: Review; close: (isAgreed?: boolean) => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const [findings] = useState(() => presentFindings(editor.state, review));
  // The artist has saved again, and the banner will bring a new review.
  const isOvertaken = useEditorState((state) => activeReview(state) !== review);
  useEffect(() => void (isOvertaken && close()), [isOvertaken, close]);

  const groups = ORDER.map((status) => ({
    status,
    members: findings.filter(({ link }) => link.status === status),
  }));
  const listed = groups.flatMap(({ status, members }) => (status === 'unchanged' ? [] : members));
  const count = usersToUpdate(review, findings).length;
  return (
    <Modal title={t('relink.title', { name: fileNameOf(review.image) })} className="relink" onDismiss={close}>
      <p className="modal-body">{t('relink.body')}</p>
      <div className="relink-counts">
        {groups.map(
          ({ status, members }) =>
            members.length > 0 && <Status key={status} status={status} count={members.length} />,
        )}
      </div>
      {listed.length > 0 && <FindingList review={review} findings={listed} />}
      <div className="actions">
        <Button onClick={() => close()}>{t('relink.later')}</Button>
        <Button isPrimary data-autofocus onClick={() => close(true)}>
          {count > 0 ? t('relink.apply', { count }) : t('relink.flagOnly')}
        </Button>
      </div>
    </Modal>
  );
}
