import { useMemo, useState, type ClipboardEvent, type KeyboardEvent } from 'react';
import type { Animation } from '#shared/animation/model';
import { stemOf } from '#shared/basics/paths';
import { animationsOf } from '#shared/sheet/cut';
import { prefersStillness } from '../../core/appearance';
import { useTranslate } from '../../core/hooks';
import { Thumbnail } from '../../canvas/Thumbnail';
import { Note, PlayToggle, Segmented } from '../../ui/dialog-parts';
import { Button } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { groupBy, pickAll } from './handwork';
import { Preview } from './Preview';
import type { Slicer } from './slicer';
import { listsOf, MOST_ANIMATIONS } from './state';
import { useSliceState } from './use-slice-state';

/** Each is a canvas in the loop, so a very long list goes without. */
const MOST_THUMBNAILS = 64;

interface Props {
  slicer: Slicer;
  image: ImageBitmap | undefined;
  /** Enter was pressed on the last name. */
  onNamed: () => void;
}

/** The animations to be: one playing large, and all of them with their names. */
export function AnimationList({ slicer, image, onNamed }: Props) {
  const t = useTranslate();
  const { cut, picked, grouping, names, skipped, shown } = useSliceState(slicer, (all) => all);
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const lists = useMemo(() => listsOf({ cut, picked, grouping }), [cut, picked, grouping]);
  const animations = useMemo(
    () => (lists.length > MOST_ANIMATIONS ? [] : animationsOf(lists, { stem: stemOf(slicer.image) })),
    [lists, slicer],
  );

  const rename = (from: number, typed: readonly string[]) => {
    const own = [...names[grouping]];
    typed.forEach((name, offset) => (own[from + offset] = name));
    slicer.set({ names: { ...names, [grouping]: own } });
  };
  /** A column of names from a spreadsheet fills the list downwards. */
  const onPaste = (event: ClipboardEvent, index: number) => {
    const lines = event.clipboardData.getData('text').trim().split(/\r?\n/);
    if (lines.length < 2) return;
    event.preventDefault();
    rename(index, lines);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>, index: number) => {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.nativeEvent.isComposing) return;
    event.preventDefault();
    const fields = event.currentTarget.closest('ol')?.querySelectorAll<HTMLElement>('[type="text"]');
    const next = fields?.[index + step];
    if (next) next.focus();
    else if (event.key === 'Enter') onNamed();
  };
  const toggle = (index: number) => slicer.set({ skipped: skipped.symmetricDifference(new Set([index])) });

  const row = ({ name, keyframes }: Animation, index: number) => (
    <li key={index} aria-current={index === shown} onFocus={() => slicer.set({ shown: index })}>
      <div className="checkered slice-thumbnail" onClick={() => slicer.set({ shown: index })}>
        {index < MOST_THUMBNAILS && <Thumbnail keyframes={keyframes} sheet={image} isPlaying={isPlaying} />}
      </div>
      <div className="input">
        <input
          type="text"
          aria-label={t('slice.name', { number: index + 1 })}
          placeholder={name}
          value={names[grouping][index] ?? ''}
          onChange={({ target }) => rename(index, [target.value])}
          onPaste={(event) => onPaste(event, index)}
          onKeyDown={(event) => onKeyDown(event, index)}
        />
        <span>{t('slice.frames', { count: keyframes.length })}</span>
      </div>
      <input
        type="checkbox"
        aria-label={t('slice.include', { number: index + 1 })}
        checked={!skipped.has(index)}
        onChange={() => toggle(index)}
      />
    </li>
  );

  return (
    <div className="slice-side slice-results">
      <div className="checkered slice-preview" role="group" aria-label={t('preview.title')}>
        <Preview keyframes={animations[shown]?.keyframes ?? []} image={image} isPlaying={isPlaying} />
        <PlayToggle isPlaying={isPlaying} onChange={setPlaying} />
      </div>
      <section>
        <h3>{t('slice.animations')}</h3>
        <Segmented
          label={t('slice.animations')}
          value={grouping}
          options={(['rows', 'columns', 'picked'] as const).map((each) => [each, t(`slice.${each}`)])}
          onChange={(chosen) => groupBy(slicer, chosen)}
        />
        {lists.length > MOST_ANIMATIONS && (
          <Note severity="warning">{t('slice.tooMany', { limit: MOST_ANIMATIONS })}</Note>
        )}
      </section>
      {cut && lists.length === 0 ? (
        <EmptyState body={t('slice.nothingPicked')}>
          <Button onClick={() => pickAll(slicer)}>{t('slice.pickAll')}</Button>
        </EmptyState>
      ) : (
        <ol>{animations.map(row)}</ol>
      )}
    </div>
  );
}
