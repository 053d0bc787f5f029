import { Gamepad2 } from 'lucide-react';
import { useLayoutEffect, useMemo, useState } from 'react';
import { restingFile } from '#shared/character/clips';
import { Surface } from '../../canvas/Surface';
import { focusPanel } from '../../core/focus';
import { useEditor, useTranslate } from '../../core/hooks';
import { useContextWhileShown } from '../../core/use-command';
import { Button } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { useWishWhileShown } from '../../ui/folding';
import { ColorKeyNotice } from './ColorKeyNotice';
import { DummyPointer } from './DummyPointer';
import { playtesting, showEditor } from './entering';
import { characterKeys, stageKeyboard } from './keyboard';
import { MovesTable } from './moves/MovesTable';
import { useMovesRequest } from './moves/use-request';
import { ModeBadge, Overlay } from './Overlay';
import { ProblemBanner } from './ProblemBanner';
import { Session } from './session';
import { stageCommands } from './stage-commands';
import { StagePainter } from './stage-painter';
import { StageToolbar } from './StageToolbar';
import { useSessionState } from './use-session';
import './playtest.css';
import './fight.css';
import './keys.css';

/** The stage plays by itself, so in a low window it takes the timeline's room. */
const ROOM_TO_PLAY = { timeline: false };

export default function PlaytestPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [session] = useState(() => new Session(editor));
  const [painter] = useState(() => new StagePainter(session));
  const { isEmpty, isRead, showsOverlay, showsMoves } = useSessionState(
    session,
    ({ cast, showsOverlay, showsMoves }) => ({
      isEmpty: restingFile(cast.character, cast.clips) === undefined,
      isRead: cast.folder?.entries.size === cast.folder?.files.length,
      showsOverlay,
      showsMoves,
    }),
  );
  useMovesRequest(session);
  useWishWhileShown(ROOM_TO_PLAY);
  useContextWhileShown(useMemo(() => stageCommands(session), [session]));
  useContextWhileShown(useMemo(() => characterKeys(session), [session]));
  useLayoutEffect(() => {
    focusPanel(editor, 'playtest');
    const { place } = playtesting.of(editor.state);
    const end = session.start();
    return () => {
      end();
      // The stage also goes when the last folder is closed.
      if (place && playtesting.of(editor.state).place === place) showEditor(editor);
    };
  }, [editor, session]);

  return (
    <section
      className="stage playtest"
      aria-label={t('command.playtest')}
      onFocus={() => editor.set({ focus: 'playtest' })}
    >
      <StageToolbar session={session} />
      <ProblemBanner session={session} />
      <ColorKeyNotice session={session} />
      <div className="playtest-body">
        <div className="stage-canvas playtest-stage">
          <div data-context="stage" {...stageKeyboard(session)}>
            <Surface painter={painter} panel="playtest" label={t('playtest.stage')} />
          </div>
          {showsOverlay && !isEmpty && <Overlay session={session} />}
          {!isEmpty && <ModeBadge session={session} />}
          {!isEmpty && <DummyPointer session={session} camera={painter.camera} />}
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
        {showsMoves && <MovesTable session={session} />}
      </div>
    </section>
  );
}
