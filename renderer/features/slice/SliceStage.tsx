import { sameRect } from '#shared/basics/geometry';
import { Surface } from '../../canvas/Surface';
import { useTranslate } from '../../core/hooks';
import { Button, CommandButton, Toolbar } from '../../ui/buttons';
import { setPicks } from './handwork';
import type { SlicePainter } from './slice-painter';
import { isCut, isLoose, type SliceState } from './state';
import { useSliceState } from './use-slice-state';

/** The zoomable sheet and its tools. */
export function SliceStage({ painter }: { painter: SlicePainter }) {
  const { slicer } = painter;
  const t = useTranslate();
  const state = useSliceState(slicer, (all) => all);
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
        data-context="slicerSheet"
      >
        <Surface painter={painter} />
      </div>
      <Toolbar label={t('sheet.title')}>
        <CommandButton id="undo" />
        <CommandButton id="redo" />
        {isLoose(state) && (
          <>
            <hr />
            <CommandButton id="mergeSprites" look="quiet" data-tooltip={t('slice.mergeTip')} />
            <CommandButton id="splitSprite" look="quiet" data-tooltip={t('slice.splitTip')} />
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
        <CommandButton id="zoomOut" />
        <CommandButton id="zoomIn" />
        <CommandButton id="zoomToFit" />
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
