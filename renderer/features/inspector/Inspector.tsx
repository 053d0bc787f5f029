import { useEditorState, useTranslate } from '../../core/hooks';
import { AnimationSection } from './AnimationSection';
import { KeyframeSection } from './KeyframeSection';
import { MarksSection } from '../marks/MarksSection';
import './inspector.css';

/** What the centre of the window edits comes first. */
export function Inspector() {
  const t = useTranslate();
  const showsFrame = useEditorState(({ frameTool }) => frameTool !== undefined);
  return (
    <aside className="inspector" aria-label={t('inspector.title')}>
      {showsFrame && <MarksSection />}
      <KeyframeSection />
      <AnimationSection />
      {!showsFrame && <MarksSection />}
    </aside>
  );
}
