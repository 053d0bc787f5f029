import { Check } from 'lucide-react';
import { useState } from 'react';
import type { Size } from '#shared/basics/geometry';
import type { Cut } from '#shared/sheet/cut';
import { sameGrid, type Grid } from '#shared/sheet/grid/grid';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Segmented } from '../../ui/dialog-parts';
import { GridFields } from './GridFields';
import { recut } from './handwork';
import { mapOf } from './map-document';
import { chosenCut, gridOf } from './seen';
import { slicing } from './state';

const USUAL_CELL = 32;

export function CutSection({ sheet }: { sheet: Size }) {
  const editor = useEditor();
  const t = useTranslate();
  const { guesses, remembered, grid, isKnown, groupBy } = useEditorState((state) => {
    const { guesses, remembered, reading } = slicing.of(state);
    const isKnown = (chosenCut(state) ?? reading) !== undefined;
    return { guesses, remembered, grid: gridOf(state), isKnown, groupBy: mapOf(state).groupBy };
  });
  /** Counts up with each choice that the fields had no part in, so that they start afresh. */
  const [choices, setChoices] = useState(0);
  const kind = grid ? 'grid' : isKnown ? 'sprites' : undefined;
  const groupings = grid ? (['rows', 'columns'] as const) : (['found', 'rows', 'columns'] as const);

  const choose = (cut: Grid | 'sprites') => {
    setChoices(choices + 1);
    recut(editor, { cut });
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
    <>
      <section>
        <Segmented
          label={t('slice.cut')}
          value={kind}
          options={[
            ['grid', t('slice.grid')],
            ['sprites', t('slice.loose')],
          ]}
          onChange={(chosen) => choose(chosen === 'grid' ? someGrid : 'sprites')}
        />
        {grid && <GridFields key={choices} grid={grid} sheet={sheet} />}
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
      <section>
        <h3>{t('slice.groupBy')}</h3>
        <Segmented
          label={t('slice.groupBy')}
          value={groupBy ?? groupings[0]}
          options={groupings.map((each) => [each, t(`slice.${each}`)])}
          onChange={(chosen) => recut(editor, { groupBy: chosen === 'found' ? undefined : chosen })}
        />
      </section>
    </>
  );
}
