import { useEffect, useMemo, useState } from 'react';
import { groupBy } from '#shared/basics/group-by';
import { fileNameOf } from '#shared/basics/paths';
import { closestArt, needsUpdate } from '#shared/project/relink';
import type { Editor } from '../../core/editor';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { describeError } from '../../core/notices';
import { Button } from '../../ui/buttons';
import { Modal, showModal } from '../../ui/Modal';
import { followMovedArt, keepAsTheyAre, takeClosestArt, takeOldImage } from './apply';
import { FindingList, Status, statusOf } from './FindingList';
import { activeReview, relinking, type Review } from './state';
import '../../ui/dialog-parts.css';
import './relink.css';

/** What most needs a look comes first. */
const ORDER = ['missing', 'doubtful', 'changed', 'redrawn', 'moved'] as const;

type Answer = () => Promise<void>;

export async function showRelink(editor: Editor): Promise<void> {
  const image = activeReview(editor.state)?.image;
  if (!image) return;
  const answer = await showModal<Answer>(editor, (close) => <RelinkDialog image={image} close={close} />);
  await answer?.();
}

/** It follows the sheet: the artist may save again, or the old image be found. */
function RelinkDialog({ image, close }: { image: string; close: (answer?: Answer) => void }) {
  const review = useEditorState((state) => relinking.of(state).reviews.get(image));
  useEffect(() => void (!review && close()), [review, close]);
  return review && <ReviewForm review={review} close={close} />;
}

function ReviewForm({ review, close }: { review: Review; close: (answer?: Answer) => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const [refusal, setRefusal] = useState<string>();
  const { image, picture, findings, unsought, fault, unchanged, isOvertaken } = review;
  const groups = useMemo(() => groupBy([...findings, ...unsought], statusOf), [findings, unsought]);
  const listed = useMemo(
    () => [...ORDER, 'unchanged' as const].flatMap((status) => groups.get(status) ?? []),
    [groups],
  );
  const updated = new Set(findings.filter(needsUpdate).map(({ user }) => user)).size;
  const closest = findings.filter(({ link }) => closestArt(link)).length;
  const lacksOld = unsought.some(({ before }) => !before);
  const answer = (decide: typeof followMovedArt) => () => close(() => decide(editor, review));
  const chooseOld = () => {
    setRefusal(undefined);
    editor
      .call('chooseImage', { near: image })
      .then((old) => (old ? takeOldImage(editor, review, old) : undefined))
      .catch((error: unknown) => setRefusal(describeError(editor, error)));
  };

  const offers = [
    updated > 0 && { label: t('relink.apply', { count: updated }), run: answer(followMovedArt) },
    lacksOld && { label: t('relink.chooseOld'), run: chooseOld },
    updated === 0 &&
      closest > 0 && { label: t('relink.useAllClosest', { count: closest }), run: answer(takeClosestArt) },
  ];
  const [first, second] = offers.filter((offer) => offer !== false);
  return (
    <Modal
      title={t('relink.title', { name: fileNameOf(image) })}
      className="relink"
      onDismiss={() => close()}
    >
      <p className="modal-body">
        {findings.length > 0 && t(updated > 0 ? 'relink.body' : 'relink.bodyFlags')}{' '}
        {lacksOld && t('relink.bodyNotKept')} {fault && t(fault)}
      </p>
      <div className="relink-counts">
        {ORDER.map(
          (status) =>
            groups.has(status) && <Status key={status} status={status} count={groups.get(status)?.length} />,
        )}
        {unchanged > 0 && <Status status="unchanged" count={unchanged} />}
      </div>
      <FindingList image={image} listed={listed} />
      {refusal && (
        <p className="relink-refusal" role="alert">
          {refusal}
        </p>
      )}
      <div className="actions">
        <Button disabled={!picture || isOvertaken} onClick={answer(keepAsTheyAre)}>
          {t('relink.keepAll')}
        </Button>
        <span className="spacer" />
        {second && (
          <Button disabled={isOvertaken} onClick={second.run}>
            {second.label}
          </Button>
        )}
        <Button data-autofocus={first ? undefined : true} onClick={() => close()}>
          {t('relink.later')}
        </Button>
        {first && (
          <Button isPrimary data-autofocus disabled={isOvertaken} onClick={first.run}>
            {first.label}
          </Button>
        )}
      </div>
    </Modal>
  );
}
