import { Check } from 'lucide-react';
import { fileNameOf } from '#shared/basics/paths';
import type { HeadersStatus } from '#shared/formats/cpp/status';
import { useTranslate } from '../../core/hooks';

/** The headers of other characters show only while they need writing. */
export function FileList({ files }: Pick<HeadersStatus, 'files'>) {
  const t = useTranslate();
  const own = files.find(({ kind }) => kind === 'names');
  const shown = files.filter((file) => file.kind !== 'names' || file === own || file.state !== 'current');
  return (
    <ul className="header-files" aria-label={t('headers.files')}>
      {shown.map(({ path, kind, state }) => (
        <li key={path}>
          <span className="ellipsis" data-tooltip={path}>
            {fileNameOf(path)}
          </span>
          <span className={`file-state ${state}`}>
            {state === 'current' && <Check />}
            {t(`headers.state.${state}`)}
          </span>
          {kind !== 'trace' && (kind !== 'names' || path === own?.path) && (
            <p className="muted">{t(`headers.about.${kind}`)}</p>
          )}
        </li>
      ))}
    </ul>
  );
}
