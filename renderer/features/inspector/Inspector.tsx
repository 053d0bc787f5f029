import { INSPECTOR_SECTIONS } from '../../animation/slots';
import { useTranslate } from '../../core/hooks';
import { AllIn } from '../../ui/slots';
import './inspector.css';

export function Inspector() {
  const t = useTranslate();
  return (
    <aside className="inspector" aria-label={t('inspector.title')}>
      <AllIn slot={INSPECTOR_SECTIONS} />
    </aside>
  );
}
