import { Columns3, MoveHorizontal, MoveVertical, Rows3 } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { Size } from '#shared/basics/geometry';
import {
  cellsAlong,
  gapsAlong,
  gapsOf,
  gridOfCounts,
  type Counts,
  type Grid,
  type Gutters,
} from '#shared/sheet/grid/grid';
import type { SpriteMap } from '#shared/sheet/map/sprite-map';
import { useEditor, useTranslate } from '../../core/hooks';
import { recut } from './handwork';
import { WholeField } from './WholeField';

const SIDES = [
  { side: 'width', count: 'columns', SideIcon: MoveHorizontal, CountIcon: Columns3 },
  { side: 'height', count: 'rows', SideIcon: MoveVertical, CountIcon: Rows3 },
] as const;

const GAPS = ['margin', 'spacing'] as const;

/** Most sheets have one gap for both ways, so the one down follows the one across until it is set apart. */
function withGap(grid: Grid, gap: keyof Gutters, side: keyof Size, value: number): Grid {
  const [across, down] = [gapsAlong(grid, 'width'), gapsAlong(grid, 'height')];
  const changesDown = side === 'height' || across[gap] === down[gap];
  const changed = (gutters: Gutters, changes: boolean) => (changes ? { ...gutters, [gap]: value } : gutters);
  const gaps = gapsOf(changed(across, side === 'width'), changed(down, changesDown));
  return { width: grid.width, height: grid.height, ...gaps };
}

export function GridFields({ grid, sheet }: { grid: Grid; sheet: Size }) {
  const editor = useEditor();
  const t = useTranslate();
  // A count that was typed holds when the margin or spacing changes, until the size of that side is typed.
  const [held, setHeld] = useState<Partial<Counts>>({});

  const fitted = (next: Grid, { columns, rows }: Partial<Counts>): Grid => {
    const { width, height } = gridOfCounts(sheet, { ...next, columns: columns ?? 1, rows: rows ?? 1 });
    return {
      ...next,
      width: columns ? Math.max(width, 1) : next.width,
      height: rows ? Math.max(height, 1) : next.height,
    };
  };
  const changing = (changed: (value: number) => [Grid, Partial<Counts>]) => ({
    trying: (value: number) => (map: SpriteMap) => ({ ...map, cut: fitted(...changed(value)) }),
    onChange(value: number) {
      setHeld(changed(value)[1]);
      recut(editor, { cut: fitted(...changed(value)) });
    },
  });

  return (
    <div className="form">
      <span className="form-label">{t('slice.cell')}</span>
      <div className="pair">
        {SIDES.map(({ side, count, SideIcon }) => (
          <WholeField
            key={side}
            label={t(`slice.${side}`)}
            prefix={<SideIcon />}
            value={grid[side]}
            least={1}
            most={sheet[side]}
            {...changing((value) => [
              { ...grid, [side]: value },
              { ...held, [count]: undefined },
            ])}
          />
        ))}
      </div>
      <span className="form-label">{t('slice.count')}</span>
      <div className="pair">
        {SIDES.map(({ side, count, CountIcon }) => (
          <WholeField
            key={count}
            label={t(`slice.${count}`)}
            prefix={<CountIcon />}
            value={cellsAlong(sheet, grid, side)}
            least={1}
            most={sheet[side]}
            {...changing((value) => [grid, { ...held, [count]: value }])}
          />
        ))}
      </div>
      {GAPS.map((gap) => (
        <Fragment key={gap}>
          <span className="form-label">{t(`slice.${gap}`)}</span>
          <div className="pair">
            {SIDES.map(({ side, SideIcon }) => (
              <WholeField
                key={side}
                label={t(`slice.${gap}.${side}`)}
                prefix={<SideIcon />}
                value={gapsAlong(grid, side)[gap]}
                least={0}
                most={sheet[side]}
                {...changing((value) => [withGap(grid, gap, side, value), held])}
              />
            ))}
          </div>
        </Fragment>
      ))}
    </div>
  );
}
