import { useTranslate } from '../core/hooks';
import { CommandSwitch } from '../ui/CommandSwitch';

export function ViewSwitch() {
  const t = useTranslate();
  return (
    <>
      <CommandSwitch id="frameView" off={t('sheet.title')} on={t('marks.frame')} />
      <hr />
    </>
  );
}
