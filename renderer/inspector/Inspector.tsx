import { useTranslate } from '../editor/context';
import { AnimationSection } from './AnimationSection';
import { KeyframeSection } from './KeyframeSection';
import './inspector.css';

export function Inspector() {
  const t = useTranslate();
  return (
    <aside className="inspector" aria-label={t('inspector.title')}>
      <KeyframeSection />
      <AnimationSection />
    </aside>
  );
}
