import type { Keyframe } from '#shared/animation/model';
import type { Outcome } from '#shared/formats/again/merge';
import { ClipTile } from '../../canvas/ClipTile';
import { useTranslate } from '../../core/hooks';

const MOST_TILES = 24;

interface Props {
  /** With their rectangles on the `sheet`, and their numbers. */
  frames: readonly (Keyframe & { number: number })[];
  outcomes: readonly Outcome[];
  sheet: string | ImageBitmap | undefined;
}

/** The keyframes as they will be, with a mark on those whose art is new. The words beside it say the same. */
export function Filmstrip({ frames, outcomes, sheet }: Props) {
  const t = useTranslate();
  return (
    <ol className="filmstrip" aria-hidden>
      {frames.slice(0, MOST_TILES).map((frame) => {
        const art = outcomes[frame.number - 1]?.art;
        return (
          <li key={frame.id} data-art={art}>
            <ClipTile keyframes={[frame]} fellows={[frames]} sheet={sheet} />
            <small>{art === 'added' ? t('import.new') : frame.number}</small>
          </li>
        );
      })}
      {frames.length > MOST_TILES && <li className="muted">…</li>}
    </ol>
  );
}
