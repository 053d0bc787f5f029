import { ArrowRight } from 'lucide-react';
import { useLayoutEffect, useRef } from 'react';
import { clamp, overlaps } from '#shared/basics/geometry';
import { focusPanel } from '../../core/focus';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import type { Session } from './session';
import type { StageCamera } from './stage-camera';

/** How far from the stage's edges its middle stays. */
const INSET = { x: 52, top: 24, bottom: 56 };

/** At the stage's edge while the dummy is beyond it: points the way, and brings both back to the start. */
export function DummyPointer({ session, camera }: { session: Session; camera: StageCamera }) {
  const editor = useEditor();
  const t = useTranslate();
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const afterRender = () => {
      const [button, { dummy }, { width, height }] = [ref.current, session.playtest.run, camera.size];
      if (!button) return;
      const box = dummy && camera.boxInView(dummy.pose.rectInWorld(dummy.rig.hurt, dummy.facing.side < 0));
      const isLost = box && width > 0 && !overlaps(box, { x: 0, y: 0, width, height });
      button.toggleAttribute('hidden', !isLost);
      if (!isLost) return;
      const to = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      const at = {
        x: clamp(to.x, INSET.x, width - INSET.x),
        y: clamp(to.y, INSET.top, height - INSET.bottom),
      };
      button.style.translate = `calc(${Math.round(at.x)}px - 50%) calc(${Math.round(at.y)}px - 50%)`;
      button.style.setProperty('--heading', `${Math.atan2(to.y - at.y, to.x - at.x)}rad`);
    };
    return editor.loop.add({ afterRender });
  }, [editor, session, camera]);

  const restart = () => {
    focusPanel(editor, 'playtest');
    session.restart();
  };
  return (
    <Button
      ref={ref}
      hidden
      className="playtest-pointer"
      aria-label={t('playtest.dummy.outOfView')}
      data-tooltip={t('playtest.dummy.outOfView')}
      onClick={restart}
    >
      <ArrowRight />
      {t('playtest.dummy')}
    </Button>
  );
}
