import { Repeat } from 'lucide-react';
import { useState, type PropsWithChildren } from 'react';
import { durationOf } from '#shared/animation/model';
import { stemOf } from '#shared/basics/paths';
import { framesOnArt } from '#shared/project/followed-art';
import { sheetKey } from '../../canvas/sheet-image';
import { useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { ClipTile } from '../../canvas/ClipTile';
import { Filmstrip } from './Filmstrip';
import type { Offer } from './offers';

const FIRST_CHANGES = 4;

interface Props {
  offer: Offer;
  /** Its sheet, if that is not on disk yet. */
  bitmap?: ImageBitmap;
  isChosen: boolean;
  /** Whether it stands among files that are changed, and so must say that it is new. */
  marksNew: boolean;
  onToggle: () => void;
}

export function OfferCard({ offer, bitmap, isChosen, marksNew, onToggle }: Props) {
  const t = useTranslate();
  const { path, animation, update, outcomes } = offer;
  const { keyframes, loop, colorKey } = animation;
  const sheet = bitmap ?? (offer.sheet && sheetKey(offer.sheet, colorKey));
  // A steadied animation is not baked yet, so its new art is shown as the source has it.
  const frames = outcomes && framesOnArt(animation);
  return (
    <li className="offer">
      <label>
        <input type="checkbox" aria-label={stemOf(path)} checked={isChosen} onChange={onToggle} />
        <ClipTile keyframes={frames ?? keyframes} sheet={sheet} />
        <span className="clip-caption">
          <strong className="ellipsis" data-tooltip={path}>
            {stemOf(path)}
          </strong>
          {loop && <Repeat role="img" aria-hidden={false} aria-label={t('import.loops')} />}
          <small>
            {t('library.summary', { count: keyframes.length, length: durationOf(keyframes).toFixed(2) })}
          </small>
        </span>
      </label>
      {update ? (
        <Changes {...offer}>
          {frames && outcomes && <Filmstrip frames={frames} outcomes={outcomes} sheet={sheet} />}
        </Changes>
      ) : (
        marksNew && <span className="offer-new">{t('import.new')}</span>
      )}
    </li>
  );
}

function Changes({ changes, cautions, children }: PropsWithChildren<Offer>) {
  const t = useTranslate();
  const [limit, setLimit] = useState(FIRST_CHANGES);
  return (
    <div className="offer-changes">
      {children}
      {changes.slice(0, limit).map((change, index) => (
        <p key={index}>{t(change)}</p>
      ))}
      {changes.length > limit && (
        <Button look="link" onClick={() => setLimit(Infinity)}>
          {t('change.more', { count: changes.length - limit })}
        </Button>
      )}
      {cautions.map((caution) => (
        <p key={caution.key} className="offer-caution">
          <SeverityIcon severity="warning" />
          {t(caution)}
        </p>
      ))}
    </div>
  );
}
