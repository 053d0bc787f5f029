import { Plus, Undo2, WandSparkles } from 'lucide-react';
import { useMemo, useState } from 'react';
import { addMove, freeName, hasRoomForMove, spareKeys } from '#shared/character/edits';
import { PLAIN_MOVE } from '#shared/character/model';
import { changeCharacter } from '../../../animation/cast';
import { useEditor, useEditorState, useTranslate } from '../../../core/hooks';
import { Button, IconButton } from '../../../ui/buttons';
import { useWishWhileShown } from '../../../ui/folding';
import { SeverityIcon } from '../../../ui/SeverityIcon';
import { Spare, Toolbar } from '../../../ui/Toolbar';
import type { Session } from '../session';
import { useSessionState } from '../use-session';
import { Basics } from './Basics';
import { canUndoMoves, guessAgain, undoMoves, whereMovesAre } from './changes';
import { FrameTable } from './FrameTable';
import { MoveList } from './MoveList';
import { problemsOf, TableContext, type Table } from './table';
import { UnusedAnimations } from './UnusedAnimations';
import { useRunning } from './use-running';
import '../../../ui/command-switch.css';
import './moves.css';
import './move-row.css';
import './keys-editor.css';
import './basics.css';
import './frame-table.css';

const PAGES = ['moves', 'basics', 'frames'] as const;
type Page = (typeof PAGES)[number];

/** In a small window, the table and the character need all of it. */
const ROOM_FOR_BOTH = { library: false, preview: false, inspector: false, problems: false };

export function MovesTable({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const ref = useRunning(session);
  useWishWhileShown(ROOM_FOR_BOTH);
  const cast = useSessionState(session, (state) => state.cast);
  const { key, file, isAtRisk } = useEditorState((state) => whereMovesAre(state, cast));
  const canUndo = useEditorState((state) => canUndoMoves(state, cast));
  const table = useMemo(
    (): Table => ({
      cast,
      problems: problemsOf(cast),
      change: (edit) => void changeCharacter(editor, cast, edit),
    }),
    [editor, cast],
  );
  const { character } = cast;
  const [page, setPage] = useState<Page>(character.moves.length > 0 ? 'moves' : 'basics');
  const [added, setAdded] = useState<string>();
  const troubled = table.problems
    .flatMap(({ part, clash }) => (clash ? [part, clash.other] : part))
    .map(({ kind }): Page => (kind === 'Move' ? 'moves' : 'basics'));
  const add = () => {
    const name = freeName(character, '');
    table.change((now) => addMove(now, { ...PLAIN_MOVE, name, keys: spareKeys(now) }));
    setAdded(name);
    setPage('moves');
  };
  const show = (chosen: Page) => {
    setAdded(undefined);
    setPage(chosen);
    editor.loop.wake();
  };

  return (
    <section ref={ref} className="moves" aria-label={t('moves.title')}>
      <Toolbar label={t('moves.title')}>
        <div className="command-switch">
          {PAGES.map((each) => (
            <Button key={each} look="quiet" aria-pressed={each === page} onClick={() => show(each)}>
              {t(`moves.tab.${each === 'basics' ? character.view : each}`)}
              {troubled.includes(each) && <SeverityIcon severity="warning" />}
            </Button>
          ))}
        </div>
        <span
          className={`moves-status ellipsis ${isAtRisk ? 'severity-warning' : 'muted'}`}
          data-tooltip={t(key, { file })}
        >
          {t(key, { file })}
        </span>
        <span className="moves-hint ellipsis">{t('moves.pressKeyHint')}</span>
        <span className="moves-gap" />
        <Spare rank={1}>
          <IconButton
            icon={WandSparkles}
            label={t('moves.guessAgain')}
            disabled={cast.origin === 'guess' && !canUndo}
            onClick={() => void guessAgain(editor, cast)}
          />
          <IconButton
            icon={Undo2}
            label={t('moves.undo')}
            disabled={!canUndo}
            onClick={() => undoMoves(editor, cast)}
          />
        </Spare>
        <Spare rank={2}>
          <IconButton
            icon={Plus}
            label={t('moves.add')}
            disabled={!hasRoomForMove(character)}
            onClick={add}
          />
        </Spare>
      </Toolbar>
      <TableContext value={table}>
        <div key={`${cast.path} ${page}`} className="moves-page">
          {page !== 'frames' && <UnusedAnimations />}
          {page === 'moves' && <MoveList added={added} />}
          {page === 'basics' && <Basics />}
          {page === 'frames' && <FrameTable session={session} />}
        </div>
      </TableContext>
    </section>
  );
}
