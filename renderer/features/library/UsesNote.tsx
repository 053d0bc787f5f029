import { describePlace, type Use } from '#shared/project/uses';
import { useTranslate } from '../../core/hooks';
import { Note } from '../../ui/dialog-parts';

const MOST_PLACES = 6;

/** Warns of the places in the game's source that an action would break. */
export function UsesNote({
  message,
  uses,
}: {
  message: 'library.usedByPath' | 'library.usedByName' | 'library.usedAtAll';
  uses: readonly Use[];
}) {
  const t = useTranslate();
  const all = [...new Set(uses.map(describePlace))];
  const places = all.slice(0, MOST_PLACES).join(', ') + (all.length > MOST_PLACES ? ', …' : '');
  return all.length > 0 && <Note severity="warning">{t(message, { places })}</Note>;
}
