import {
  BetweenVerticalStart,
  Columns3,
  MoveHorizontal,
  MoveVertical,
  Rows3,
  SquareSquare,
} from 'lucide-react';
import { Fragment, useState } from 'react';
import type { Size } from '#shared/basics/geometry';
import { cellsAlong, gridOfCounts, type Counts, type Grid } from '#shared/sheet/grid/grid';
import { useTranslate } from '../../core/hooks';
import { WholeField } from './WholeField';

const SIDES = [
  { side: 'width', count: 'columns', SideIcon: MoveHorizontal, CountIcon: Columns3 },
  { side: 'height', count: 'rows', SideIcon: MoveVertical, CountIcon: Rows3 },
] as const;

const GAPS = [
  { gap: 'margin', Icon: SquareSquare },
  { gap: 'spacing', Icon: BetweenVerticalStart },
] as const;

export function GridFields({
  grid,
  sheet,
  onChange,
}: {
  grid: Grid;
  sheet: Size;
  onChange: (grid: Grid) => void;
}) {
  const t = useTranslate();
  // A count that was typed holds when the margin or spacing changes, until the size of that side is typed.
  const [held, setHeld] = useState<Partial<Counts>>({});

  const change = (changes: Partial<Grid>, counts = held) => {
    const next = { ...grid, ...changes };
    const fitted = gridOfCounts(sheet, { ...next, columns: counts.columns ?? 1, rows: counts.rows ?? 1 });
    setHeld(counts);
    onChange({
      ...next,
      width: counts.columns ? Math.max(fitted.width, 1) : next.width,
      height: counts.rows ? Math.max(fitted.height, 1) : next.height,
    });
  };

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
            onChange={(value) => change({ [side]: value }, { ...held, [count]: undefined })}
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
            onChange={(value) => change({}, { ...held, [count]: value })}
          />
        ))}
      </div>
      {GAPS.map(({ gap, Icon }) => (
        <Fragment key={gap}>
          <span className="form-label">{t(`slice.${gap}`)}</span>
          <WholeField
            label={t(`slice.${gap}`)}
            prefix={<Icon />}
            value={grid[gap]}
            least={0}
            most={Math.max(sheet.width, sheet.height)}
            onChange={(value) => change({ [gap]: value })}
          />
        </Fragment>
      ))}
    </div>
  );
}
