import { Gamepad2 } from 'lucide-react';
import { useLayoutEffect, useState, type KeyboardEvent } from 'react';
import { restOf } from '#shared/character/scene';
import { Surface } from '../../canvas/Surface';
import { useEditor, useTranslate } from '../../core/hooks';
import { focusPanel, isTextField } from '../../core/focus';
import { Button } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { BindingsTable } from './BindingsTable';
import { ColorKeyNotice } from './ColorKeyNotice';
import { leavePlaytest, showEditor } from './entering';
import { stageKeyboard } from './keyboard';
import { ModeBadge, Overlay } from './Overlay';
import { ProblemBanner } from './ProblemBanner';
import { Session } from './session';
import { StagePainter } from './stage-painter';
import { StageToolbar } from './StageToolbar';
import { useSessionState } from './use-session';
import './playtest.css';

export default function PlaytestPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [session] = useState(() => new Session(editor));
  const [painter] = useState(() => new StagePainter(session));
  const { isEmpty, isRead, showsOverlay, showsBindings } = useSessionState(
    session,
    ({ cast, showsOverlay, showsBindings }) => ({
      isEmpty: restOf(cast.clips, undefined) === undefined,
      isRead: cast.folder?.entries.size === cast.folder?.files.length,
      showsOverlay,
      showsBindings,
    }),
  );
  useLayoutEffect(() => {
    focusPanel(editor, 'playtest');
    const end = session.start();
    return () => {
      end();
      // The stage also goes when the last folder is closed.
      if (editor.state.playtest) showEditor(editor);
    };
  }, [editor, session]);

  const onKeyDown = ({ code, target, repeat }: KeyboardEvent) => {
    if (code === 'F5') focusPanel(editor, 'playtest');
    if (code !== 'Escape' || repeat || isTextField(target)) return;
    if (editor.cancelDrag) editor.cancelDrag();
    else leavePlaytest(editor);
  };
  return (
    <section
      className="stage playtest"
      aria-label={t('command.playtest')}
      data-keeps-keys
      onKeyDown={onKeyDown}
    >
      <StageToolbar session={session} />
      <ProblemBanner session={session} />
      <ColorKeyNotice session={session} />
      <div className="stage-canvas playtest-stage">
        <div {...stageKeyboard(session)}>
          <Surface painter={painter} panel="playtest" label={t('playtest.stage')} />
        </div>
        {showsOverlay && !isEmpty && <Overlay session={session} />}
        {!isEmpty && <ModeBadge session={session} />}
        {isEmpty && isRead && (
          <div className="playtest-empty">
            <EmptyState icon={Gamepad2} title={t('playtest.emptyTitle')} body={t('playtest.emptyBody')}>
              <Button isPrimary onClick={() => showEditor(editor)}>
                {t('playtest.backToEditor')}
              </Button>
            </EmptyState>
          </div>
        )}
      </div>
      {showsBindings && <BindingsTable session={session} />}
    </section>
  );
}
