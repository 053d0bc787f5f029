import { useTranslate } from '../../core/hooks';
import { OneTimeNotice } from '../../ui/OneTimeNotice';
import './marks.css';

export function GameNotice() {
  const t = useTranslate();
  return <OneTimeNotice flag="hasReadMarksNotice">{t('marks.notice')}</OneTimeNotice>;
}
