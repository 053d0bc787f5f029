import { FileCode, FileImage } from 'lucide-react';
import { useId } from 'react';
import { fileNameOf, isImageName } from '#shared/basics/paths';
import { USUAL_NAME } from '#shared/formats/export-names';
import { useTranslate } from '../../core/hooks';
import { SeverityIcon } from '../../ui/SeverityIcon';
import type { Naming } from './naming';

/** As many as fit on a line. */
const MOST_FILES = 3;

interface Props {
  naming: Naming;
  /** Undefined until the designer types. */
  typed?: string;
  /** Why the folder that was chosen did not take this name. */
  refusal?: string;
  onType: (text: string) => void;
}

/** The name of a packed sheet, and below it the files that will be written or what is wrong with it. */
export function SheetName({ naming: { suggested, files, flaw, clash }, typed, refusal, onType }: Props) {
  const t = useTranslate();
  const [id, noteId] = [useId(), useId()];
  const error = flaw ? t(flaw) : refusal;
  const complaint = error ?? (clash && t(clash));
  const isUsual = suggested === USUAL_NAME;
  return (
    <div className="form export-name">
      <label htmlFor={id}>{t('export.name')}</label>
      <div className="input">
        <input
          id={id}
          data-context="field"
          data-autofocus={refusal ? true : undefined}
          aria-invalid={error !== undefined}
          aria-describedby={noteId}
          spellCheck={false}
          value={typed ?? (isUsual ? '' : suggested)}
          placeholder={isUsual ? t('export.usualNames') : suggested}
          onChange={({ target }) => onType(target.value)}
          onFocus={({ target }) => target.select()}
        />
      </div>
      <div id={noteId} className="export-name-note" aria-live="polite">
        {complaint ? (
          <p>
            <SeverityIcon severity={error ? 'error' : 'warning'} />
            {complaint}
          </p>
        ) : (
          <Files files={files} />
        )}
      </div>
    </div>
  );
}

function Files({ files }: { files: readonly string[] }) {
  const t = useTranslate();
  const more = files.slice(MOST_FILES);
  return (
    <ul className="muted" aria-label={t('export.files')}>
      {files.slice(0, MOST_FILES).map((file) => (
        <li key={file} title={file}>
          {isImageName(file) ? <FileImage /> : <FileCode />}
          <span className="ellipsis">{fileNameOf(file)}</span>
        </li>
      ))}
      {more.length > 0 && (
        <li className="more" title={more.join('\n')}>
          +{more.length}
        </li>
      )}
    </ul>
  );
}
