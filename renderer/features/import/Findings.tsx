import { CheckCheck } from 'lucide-react';
import { describeFault } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { OfferCard } from './OfferCard';
import { sheetsFor, type Offer } from './offers';
import type { Preview } from './use-plan';
import { Warnings } from '../../ui/Warnings';

interface Props {
  preview: Preview;
  /** The source, if there is only one. Warnings need not name it. */
  source?: string;
  chosen: readonly Offer[];
  onChoose: (offers: readonly Offer[]) => void;
}

/** The animations that an import found, to be looked at and picked from. */
export function Findings({ preview, source, chosen, onChoose }: Props) {
  const t = useTranslate();
  const { offers, unchanged, bitmaps } = preview;
  const picked = new Set(chosen);
  const isAll = chosen.length === offers.length;
  const hasUpdates = offers.some(({ update }) => update);
  const notes = [
    ...(unchanged > 0 ? [t('import.unchanged', { count: unchanged })] : []),
    ...sheetsFor(preview, chosen).map(({ path, revision }) =>
      t(revision ? 'again.onSheet' : 'import.newSheet', { name: fileNameOf(path) }),
    ),
  ].join(' ');
  const warnings = preview.warnings.map(({ file, cause }) =>
    describeFault({ file: file && file !== source ? fileNameOf(file) : undefined, cause }, t),
  );

  return (
    <>
      {offers.length === 0 ? (
        <div className="clip-stage">
          <EmptyState icon={CheckCheck} title={t('import.nothingToDo')} body={notes} />
        </div>
      ) : (
        <>
          <div className="import-summary">
            <span role="status">{t('import.chosen', { chosen: chosen.length, total: offers.length })}</span>
            <Button look="link" onClick={() => onChoose(isAll ? [] : offers)}>
              {t(isAll ? 'import.none' : 'import.all')}
            </Button>
            <span className="spacer" />
            <span className="ellipsis muted">{notes}</span>
          </div>
          <ul
            className={`clip-stage ${hasUpdates ? 'offer-rows' : 'clip-grid'}`}
            aria-label={t('import.found')}
          >
            {offers.map((offer) => (
              <OfferCard
                key={offer.path}
                offer={offer}
                bitmap={bitmaps.get(offer.sheet ?? '')}
                isChosen={picked.has(offer)}
                marksNew={hasUpdates}
                onToggle={() => onChoose(offers.filter((each) => picked.has(each) !== (each === offer)))}
              />
            ))}
          </ul>
        </>
      )}
      <Warnings
        label={t('import.warnings')}
        texts={[...preview.notices.map(({ message }) => t(message)), ...warnings]}
      />
    </>
  );
}
