import { fileNameOf } from '#shared/basics/paths';
import { isNamesHeader } from '#shared/project/runtime-files';
import { describePlace, type Use } from '#shared/project/uses';
import { useTranslate } from '../../core/hooks';
import { Note } from '../../ui/dialog-parts';

const MOST_PLACES = 6;

/** Warns of the places in the game's source that an action would break. A header of names only needs writing again. */
export function UsesNote({
  message,
  uses,
}: {
  message: 'library.usedByPath' | 'library.usedByName' | 'library.usedAtAll';
  uses: readonly Use[];
}) {
  const t = useTranslate();
  const headers = new Set(uses.map(({ file }) => fileNameOf(file)).filter(isNamesHeader));
  const all = [...new Set(uses.filter(({ file }) => !isNamesHeader(file)).map(describePlace))];
  const places = all.slice(0, MOST_PLACES).join(', ') + (all.length > MOST_PLACES ? ', …' : '');
  return (
    <>
      {all.length > 0 && <Note severity="warning">{t(message, { places })}</Note>}
      {headers.size > 0 && (
        <Note severity="note">{t('library.inNamesHeader', { files: [...headers].join(', ') })}</Note>
      )}
    </>
  );
}
