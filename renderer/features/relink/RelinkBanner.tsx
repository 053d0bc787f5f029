import { foundSheet } from '#shared/animation/sheet-lookup';
import { fileNameOf } from '#shared/basics/paths';
import { documentById } from '#shared/project/project';
import { moves, stays, usersToUpdate } from '#shared/project/relink';
import { describeDoubt } from '#shared/sheet/relink/result';
import { activeDocument } from '../../animation/active';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { titleOf } from '../../workspace/documents';
import { activeFlags, clearFlag, moveFlagged, numberOf, showFlag, standingFlags } from './flags';
import { activeChange, presentFindings } from './review';
import { relinking, type Review } from './state';

/** Says that the sheet's art has moved, and afterwards, which keyframes were left behind. */
export function RelinkBanner() {
  const editor = useEditor();
  const t = useTranslate();
  const change = useEditorState(activeChange);
  const image = useEditorState((state) => foundSheet(activeDocument(state))?.path ?? '');
  const follower = relinking.of(editor.state).followers.get(image);
  if (!change) return <FlagBanner />;
  if ('review' in change) return <ReviewBanner review={change.review} />;
  return (
    <div className="banner" role="alert">
      <SeverityIcon severity="warning" />
      <p>{t('relink.bannerFailed', { name: fileNameOf(image), cause: change.fault })}</p>
      <Button onClick={() => follower?.settle()}>{t('relink.ignore')}</Button>
      <Button onClick={() => follower?.compare()}>{t('app.tryAgain')}</Button>
    </div>
  );
}

function ReviewBanner({ review }: { review: Review }) {
  const editor = useEditor();
  const t = useTranslate();
  const { moved, lost, updated } = useEditorState((state) => {
    const findings = presentFindings(state, review);
    return {
      moved: findings.filter(({ link }) => moves(link)).length,
      lost: findings.filter(({ link }) => stays(link)).length,
      updated: usersToUpdate(review, findings).length,
    };
  });
  if (updated + lost === 0) return <FlagBanner />;
  const message = moved > 0 ? 'relink.bannerMoved' : lost > 0 ? 'relink.bannerLost' : 'relink.bannerKey';
  return (
    <div className="banner" role="alert">
      <SeverityIcon severity="warning" />
      <p>{t(message, { name: fileNameOf(review.image), count: moved || lost })}</p>
      <Button onClick={() => relinking.of(editor.state).followers.get(review.image)?.settle(review.after)}>
        {t('relink.ignore')}
      </Button>
      <CommandButton id="relink" look="primary">
        {t('relink.review')}
      </CommandButton>
    </div>
  );
}

/** One flag at a time, those of the active tab first. */
function FlagBanner() {
  const editor = useEditor();
  const t = useTranslate();
  const { flag, number, count, file } = useEditorState((state) => {
    const all = standingFlags(state);
    const first = activeFlags(state)[0] ?? all[0];
    const document = documentById(state, first?.documentId);
    const name = document && titleOf(editor, document);
    return { flag: first, number: first && numberOf(state, first), count: all.length, file: name };
  });
  const message = flag && describeDoubt(flag.link, number ?? 0);
  if (!flag || !message || !file) return null;
  const { link } = flag;
  return (
    <div className="banner" role="status">
      <SeverityIcon severity="warning" />
      <p>
        <strong>{t('relink.flagged', { count })}</strong> {t('sheet.inFile', { file, message })}
      </p>
      <Button onClick={() => showFlag(editor, flag)}>{t('relink.show')}</Button>
      {link.status === 'doubtful' && link.doubt !== 'blank' && (
        <Button onClick={() => moveFlagged(editor, flag, link.to)}>{t('relink.useClosest')}</Button>
      )}
      <Button onClick={() => clearFlag(editor, flag)}>{t('relink.keep')}</Button>
      {count > 1 && (
        <Button onClick={() => relinking.set(editor, { flags: [] })}>{t('relink.clearFlags')}</Button>
      )}
    </div>
  );
}
