import { ifKind } from '#shared/editing/document';
import { CHARACTER_FILE } from '#shared/project/character-file';
import { activeKnowsPivots, hasDocument } from '../../animation/active';
import { isIn } from '../../core/contexts';
import { useTranslate } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { CommandButton } from '../../ui/buttons';
import { OneTimeNotice } from '../../ui/OneTimeNotice';
import { marking, movesPoses, showsFrame } from './state';
import './marks.css';

const hasChangedMoves = ({ documents }: EditorState): boolean =>
  documents.some((document) => ifKind(CHARACTER_FILE, document));

export const isNoticeDue = (state: EditorState): boolean =>
  hasDocument(state) &&
  !activeKnowsPivots(state) &&
  !isIn(state, 'playing') &&
  // The unchanged game does show a moved pose.
  !movesPoses(state) &&
  (showsFrame(state) || marking.of(state).hasEditedMarks === true || hasChangedMoves(state));

export function GameNotice() {
  const t = useTranslate();
  return (
    <OneTimeNotice flag="hasReadMarksNotice" offer={<CommandButton id="useInGame" look="link" />}>
      {t('marks.notice')}
    </OneTimeNotice>
  );
}
