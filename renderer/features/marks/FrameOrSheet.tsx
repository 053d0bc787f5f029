import { Activity, type ReactNode } from 'react';
import { useEditorState, useTranslate } from '../../core/hooks';
import { CommandSwitch } from '../../ui/CommandSwitch';
import { loadedLater } from '../../ui/loaded-later';
import { OneTimeNotice } from '../../ui/OneTimeNotice';
import './marks.css';

const FramePanel = loadedLater(() => import('./FramePanel'));

/** The centre of the window. The sheet is only hidden behind the frame view, so that it keeps its zoom. */
export function FrameOrSheet({ children: sheet }: { children: ReactNode }) {
  const showsFrame = useEditorState(({ frameTool }) => frameTool !== undefined);
  return (
    <>
      <GameNotice />
      {showsFrame && <FramePanel />}
      <Activity mode={showsFrame ? 'hidden' : 'visible'}>{sheet}</Activity>
    </>
  );
}

export function ViewSwitch() {
  const t = useTranslate();
  return (
    <>
      <CommandSwitch id="frameView" off={t('sheet.title')} on={t('marks.frame')} />
      <hr />
    </>
  );
}

function GameNotice() {
  const t = useTranslate();
  const isDue = useEditorState(({ frameTool, hasEditedMarks }) => frameTool !== undefined || hasEditedMarks);
  return isDue && <OneTimeNotice flag="hasReadMarksNotice">{t('marks.notice')}</OneTimeNotice>;
}
