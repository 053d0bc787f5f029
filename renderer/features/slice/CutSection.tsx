import { Check } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Size } from '#shared/basics/geometry';
import type { Cut } from '#shared/sheet/cut';
import { sameGrid, type Grid } from '#shared/sheet/grid/grid';
import { describeDoubles } from '#shared/sheet/sprites/touching';
import { useTranslate } from '../../core/hooks';
import { Note, Segmented } from '../../ui/dialog-parts';
import { Button } from '../../ui/buttons';
import { GridFields } from './GridFields';
import type { Slicer } from './slicer';
import { gridOf } from './state';
import { useSliceState } from './use-slice-state';

const USUAL_CELL = 32;

export function CutSection({ slicer, sheet }: { slicer: Slicer; sheet: Size }) {
  const t = useTranslate();
  const state = useSliceState(slicer, (all) => all);
  const { guesses, unsure, by, cut, remembered, warnings, fault } = state;
  /** Counts up with each choice that the fields had no part in, so that they start afresh. */
  const [choices, setChoices] = useState(0);
  const grid = gridOf(state);
  const kind = grid ? 'grid' : (by ?? cut) && 'sprites';
  const doubles = useMemo(() => cut && !cut.grid && describeDoubles(cut.rows), [cut]);

  const choose = (chosen: Grid | 'sprites') => {
    setChoices(choices + 1);
    slicer.cutBy(chosen);
  };
  const someGrid = remembered ??
    guesses.find((guess) => guess.grid)?.grid ?? {
      width: Math.min(USUAL_CELL, sheet.width),
      height: Math.min(USUAL_CELL, sheet.height),
      margin: 0,
      spacing: 0,
    };
  const nameOf = (guess: Cut) =>
    guess.grid
      ? t(guess.grid.spacing > 0 ? 'slice.spacedCellSize' : 'slice.cellSize', { ...guess.grid })
      : t('slice.loose');

  return (
    <section>
      <h3>{t('slice.cut')}</h3>
      <Segmented
        label={t('slice.cut')}
        value={kind}
        options={[
          ['grid', t('slice.grid')],
          ['sprites', t('slice.loose')],
        ]}
        onChange={(chosen) => choose(chosen === 'grid' ? someGrid : 'sprites')}
      />
      {grid && <GridFields key={choices} grid={grid} sheet={sheet} onChange={(next) => slicer.cutBy(next)} />}

      {fault && (
        <Note severity="error">
          {t(fault)}
          {fault.key === 'fault.cancelled' ? (
            <Button onClick={() => slicer.refresh()}>{t('app.tryAgain')}</Button>
          ) : (
            !grid && <Button onClick={() => choose(someGrid)}>{t('slice.giveGrid')}</Button>
          )}
        </Note>
      )}
      {warnings.map((warning) => (
        <Note key={warning.key} severity="warning">
          {t(warning)}
        </Note>
      ))}
      {doubles && <Note severity="note">{t(doubles)}</Note>}
      {unsure && !by && <Note severity="warning">{t('slice.unsure')}</Note>}
      {remembered && sameGrid(grid, remembered) && <p className="muted">{t('slice.remembered')}</p>}

      {guesses.length > 0 && (
        <div className="slice-guesses" role="group" aria-labelledby="slice-guesses">
          <h4 id="slice-guesses">{t('slice.guesses')}</h4>
          {guesses.map((guess, index) => {
            const isChosen = kind !== undefined && sameGrid(guess.grid, grid);
            return (
              <Button
                key={index}
                look="quiet"
                aria-pressed={isChosen}
                onClick={() => choose(guess.grid ?? 'sprites')}
              >
                <span className="menu-icon">{isChosen && <Check />}</span>
                <span className="ellipsis">{nameOf(guess)}</span>
                <span className="spacer" />
                <span className="muted">{t('slice.frames', { count: guess.rows.flat().length })}</span>
              </Button>
            );
          })}
        </div>
      )}
    </section>
  );
}
