import { artistKeyOf } from '#shared/animation/baked';
import { fileNameOf } from '#shared/basics/paths';
import type { Message } from '#shared/locales/message';
import { nameOf } from '#shared/project/project';
import { closestArt, moves, needsUpdate } from '#shared/project/relink';
import { describeDoubt } from '#shared/sheet/relink/result';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Banner } from '../../ui/Banner';
import { Button, CommandButton } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { keepAsTheyAre, takeClosestArt } from './apply';
import { activeFlags, flagsOf, showFlag } from './flags';
import { activeReview, followerOf, isDeciding, type Review } from './state';
import './relink.css';

/** Says that the sheet's art has moved, and afterwards, which keyframes were left behind. */
export default function RelinkBanner() {
  const editor = useEditor();
  const t = useTranslate();
  const review = useEditorState(activeReview);
  if (!review) return null;
  const news = newsOf(review);
  if (!news) return <FlagBanner review={review} />;
  return (
    <Banner role="alert" icon={<SeverityIcon severity="warning" />} text={t(news)}>
      {review.fault && (
        <Button onClick={() => void followerOf(editor.state, review.image)?.startOver()}>
          {t('app.tryAgain')}
        </Button>
      )}
      <CommandButton id="relink" look="primary">
        {t('relink.review')}
      </CommandButton>
    </Banner>
  );
}

/** Undefined once only flags are left. */
function newsOf({ image, findings, unsought, fault }: Review): Message | undefined {
  const [name, count] = [fileNameOf(image), findings.filter(({ link }) => moves(link)).length];
  if (fault && unsought.length > 0) return { key: 'relink.bannerFailed', params: { name, cause: fault } };
  if (count > 0) return { key: 'relink.bannerMoved', params: { name, count } };
  if (findings.some(({ key, user }) => key !== artistKeyOf(user.animation)))
    return { key: 'relink.bannerKey', params: { name } };
  if (findings.some(needsUpdate)) return { key: 'relink.bannerBake', params: { name } };
  if (unsought.length > 0) return { key: 'relink.bannerChanged', params: { name, count: unsought.length } };
  return undefined;
}

/** One flag at a time, those of the active tab first. */
function FlagBanner({ review }: { review: Review }) {
  const editor = useEditor();
  const t = useTranslate();
  const flags = flagsOf(review);
  const flag = useEditorState((state) => activeFlags(state)[0]) ?? flags[0];
  const isBusy = useEditorState(isDeciding);
  const message = flag && describeDoubt(flag.link, flag.keyframe.number);
  if (!flag || !message) return null;
  return (
    <Banner
      role="status"
      icon={<SeverityIcon severity="warning" />}
      text={
        <>
          <strong>{t('relink.flagged', { count: flags.length })}</strong>{' '}
          {t('sheet.inFile', { file: nameOf(flag.user), message })}
        </>
      }
    >
      <Button onClick={() => void showFlag(editor, flag)}>{t('relink.show')}</Button>
      {closestArt(flag.link) && (
        <Button isUnavailable={isBusy} onClick={() => void takeClosestArt(editor, review, flag)}>
          {t('relink.useClosest')}
        </Button>
      )}
      <Button isUnavailable={isBusy} onClick={() => void keepAsTheyAre(editor, review, flag)}>
        {t('relink.keep')}
      </Button>
      <Button onClick={() => runCommand(editor, 'relink')}>
        {t(flags.length > 1 ? 'relink.reviewAll' : 'relink.review')}
      </Button>
    </Banner>
  );
}
