import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { stemOf } from '#shared/basics/paths';
import { findUnused, type Unused } from '#shared/character/unused';
import { useTranslate } from '../../../core/hooks';
import { Button } from '../../../ui/buttons';
import { useTable } from './table';

const FIRST_SHOWN = 4;

/** One click gives each the place that its name suggests. */
export function UnusedAnimations() {
  const t = useTranslate();
  const { cast, change } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const unused = useMemo(() => findUnused(cast.character, cast.clips), [cast]);
  if (unused.length === 0) return null;

  const describe = ({ files, role, follows: leader }: Unused) => {
    const name = files.map(stemOf).join(', ');
    if (role) return t('moves.unused.role', { name, role: { key: `moves.role.${role}` } });
    return leader === undefined ? name : t('moves.unused.follows', { name, leader });
  };
  return (
    <div className="moves-unused" role="group" aria-label={t('moves.unused')}>
      <span className="muted">{t('moves.unused')}</span>
      {unused.slice(0, showsAll ? undefined : FIRST_SHOWN).map((each) => (
        <Button
          key={each.files[0]}
          aria-label={t('moves.unused.add', { name: describe(each) })}
          onClick={() => change(each.addTo)}
        >
          <Plus />
          <span className="ellipsis">{describe(each)}</span>
        </Button>
      ))}
      {unused.length > FIRST_SHOWN && (
        <Button look="quiet" aria-pressed={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {t('moves.unused.more', { number: unused.length - FIRST_SHOWN })}
        </Button>
      )}
    </div>
  );
}
