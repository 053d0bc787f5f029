import { Info } from 'lucide-react';
import { Activity, type ReactNode } from 'react';
import { useEditor, useEditorState, useTranslate } from '../editor/context';
import { Button } from '../ui/buttons';
import { CommandSwitch } from '../ui/CommandSwitch';
import { loadedLater } from '../ui/loaded-later';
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
  const editor = useEditor();
  const t = useTranslate();
  const isDue = useEditorState(
    ({ preferences, frameTool, hasEditedMarks }) =>
      !preferences.hasReadMarksNotice && (frameTool !== undefined || hasEditedMarks),
  );
  if (!isDue) return null;
  return (
    <div className="banner marks-notice" role="note">
      <Info />
      <p>{t('marks.notice')}</p>
      <Button onClick={() => editor.prefer({ hasReadMarksNotice: true })}>{t('marks.noticeRead')}</Button>
    </div>
  );
}
