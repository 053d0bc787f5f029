import { Maximize, Merge, Redo2, Split, Undo2, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react';
import { useRef, type KeyboardEvent } from 'react';
import { keysOf, type CommandId } from '#shared/commands/catalog';
import { chordOf, describeChord } from '#shared/commands/keys';
import { sameRect } from '#shared/basics/geometry';
import { Surface } from '../../canvas/Surface';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button, IconButton, Toolbar } from '../../ui/buttons';
import { merge, partsToMerge, setPicks, split, toggleAtCursor } from './handwork';
import { actionFor } from './keys';
import type { SlicePainter } from './slice-painter';
import { isCut, isLoose, type SliceState } from './state';
import { useSliceState } from './use-slice-state';

/** The zoomable sheet and its tools. */
export function SliceStage({ painter, onEnter }: { painter: SlicePainter; onEnter: () => void }) {
  const { slicer } = painter;
  const { isMac } = useEditor();
  const t = useTranslate();
  const state = useSliceState(slicer, (all) => all);
  // Space also pans, so it picks on release, and only if no drag began meanwhile.
  const isSpaceTapped = useRef(false);

  const onKeyDown = (event: KeyboardEvent) => {
    const chord = chordOf(event, isMac);
    if (chord === 'Space' && !event.repeat) isSpaceTapped.current = true;
    const action = chord === 'Enter' && !event.repeat ? onEnter : actionFor(painter, chord);
    if (action || chord === 'Space') event.preventDefault();
    action?.();
  };
  const onKeyUp = ({ code }: KeyboardEvent) => {
    if (code !== 'Space' || !isSpaceTapped.current) return;
    isSpaceTapped.current = false;
    toggleAtCursor(slicer);
  };
  const commandButton = (id: CommandId, icon: LucideIcon, isEnabled = true) => {
    const [chord = ''] = keysOf(id);
    return (
      <IconButton
        icon={icon}
        label={t(`command.${id}`)}
        data-shortcut={describeChord(chord, isMac)}
        disabled={!isEnabled}
        onClick={actionFor(painter, chord)}
      />
    );
  };
  const hint = state.isPickingColor
    ? 'slice.colorHint'
    : isLoose(state)
      ? 'slice.looseHint'
      : 'slice.gridHint';

  return (
    <div className="stage slice-stage">
      <div
        className="stage-canvas"
        role="application"
        aria-label={t('sheet.title')}
        aria-describedby="slice-hint"
        aria-busy={!isCut(state) && !state.fault}
        tabIndex={0}
        data-autofocus
        onKeyDown={onKeyDown}
        onKeyUp={onKeyUp}
        onPointerDown={() => (isSpaceTapped.current = false)}
      >
        <Surface painter={painter} />
      </div>
      <Toolbar label={t('sheet.title')}>
        {commandButton('undo', Undo2, state.history.past.length > 0)}
        {commandButton('redo', Redo2, state.history.future.length > 0)}
        {isLoose(state) && (
          <>
            <hr />
            <Button
              look="quiet"
              data-tooltip={t('slice.mergeTip')}
              data-shortcut="M"
              disabled={partsToMerge(state).length < 2}
              onClick={() => merge(slicer, partsToMerge(state))}
            >
              <Merge /> {t('slice.merge')}
            </Button>
            <Button
              look="quiet"
              data-tooltip={t('slice.splitTip')}
              data-shortcut="S"
              disabled={!state.cursor}
              onClick={() => split(slicer, state.cursor)}
            >
              <Split /> {t('slice.split')}
            </Button>
          </>
        )}
        {state.picked.length > 0 && (
          <>
            <hr />
            <Button look="quiet" onClick={() => setPicks(slicer, [])}>
              {t('slice.clear')}
            </Button>
          </>
        )}
        <span className="spacer" />
        {commandButton('zoomOut', ZoomOut)}
        {commandButton('zoomIn', ZoomIn)}
        {commandButton('zoomToFit', Maximize)}
      </Toolbar>
      <p className="slice-hint">
        <span id="slice-hint">{(state.cut ?? state.isPickingColor) && t(hint)}</span>
        <span role="status">{state.cursor && t('slice.cursor', placeOfCursor(state))}</span>
      </p>
    </div>
  );
}

function placeOfCursor({ cut, cursor, picked }: SliceState) {
  const places = (cut?.rows ?? []).map((row) => row.findIndex((frame) => cursor && sameRect(frame, cursor)));
  const row = places.findIndex((place) => place >= 0);
  return { row: row + 1, frame: (places[row] ?? 0) + 1, picks: picked.length };
}
