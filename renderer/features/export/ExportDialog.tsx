import { Check, ImageOff } from 'lucide-react';
import { useState, type SyntheticEvent } from 'react';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { fileNameOf, folderOf } from '#shared/basics/paths';
import { EXPORT_FORMATS, type ExportFormatId } from '#shared/formats/export-list';
import { findLosses } from '#shared/formats/losses';
import type { ExportOptions } from '#shared/formats/requests';
import type { Translate } from '#shared/locales/translator';
import { runCommand } from '../../core/commands';
import type { Editor } from '../../core/editor';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { Modal, showModal } from '../../ui/Modal';
import { Select } from '../../ui/Select';
import { Warnings } from '../../ui/Warnings';
import { libraryPath } from '../../workspace/library';
import { lastExport, runExport, type ExportOrder } from './exporting';
import { ItemCard } from './ItemCard';
import { FormatPicker, OptionRows } from './OptionsForm';
import { contentsOf, fitFor, itemName, rootOf, scopesOf, type Contents, type Scope } from './scopes';
import './export.css';

/** Enough to see what is meant. */
const MOST_CARDS = 300;

interface Subject extends Contents {
  readonly scope: Scope;
}

interface Props {
  subjects: readonly Subject[];
  first: Subject;
  format?: ExportFormatId;
  close: (answer?: [ExportOrder, Contents]) => void;
}

/** Without a preset, it starts on the likeliest scope and the format of last time. */
export async function showExport(
  editor: Editor,
  preset?: { format: ExportFormatId; scope: 'folder' | 'project' },
): Promise<void> {
  const subjects = await Promise.all(
    scopesOf(editor.state).map(async (scope) => ({ scope, ...(await contentsOf(editor, scope)) })),
  );
  const first = preset
    ? (subjects.find(({ scope }) => scope.kind === preset.scope) ?? subjects.at(-1))
    : subjects[0];
  if (!first || editor.state.modals.length > 0) return;
  const answer = await showModal<[ExportOrder, Contents]>(editor, (close) => (
    <ExportDialog subjects={subjects} first={first} format={preset?.format} close={close} />
  ));
  if (answer) await runExport(editor, ...answer);
}

function describeSubject({ scope, items }: Subject, t: Translate): string {
  const name = items[0] ? itemName(items[0]) : '';
  if (scope.kind === 'folder') return t('export.scopeFolder', { name: fileNameOf(scope.path) });
  if (scope.kind === 'project') return t('export.scopeProject', { name: fileNameOf(scope.path) });
  return scope.kind === 'selection' ? t('export.scopeSelection', { count: scope.paths.length, name }) : name;
}

/** Where the last export went, or else where the animations are. */
function startingPlace({ state }: Editor): string | undefined {
  const place = lastExport.of(state).order?.place;
  return place ? (place.isFolder ? place.path : folderOf(place.path)) : libraryPath(state);
}

function ExportDialog({ subjects, first, format: preset, close }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const kept = editor.state.preferences.exportOptions;
  const [subject, setSubject] = useState(first);
  const [options, setOptions] = useState({ ...kept, format: preset ?? kept.format });
  const change = (changes: Partial<ExportOptions>) => setOptions({ ...options, ...changes });

  const { scope } = subject;
  const { format } = options;
  const contents = fitFor(format, subject);
  const { items, leftOut } = contents;
  const animations = items.map(({ animation }) => animation);
  const losses = [...leftOut, ...findLosses(EXPORT_FORMATS[format], animations)].map((loss) => t(loss));

  const submit = async (event: SyntheticEvent) => {
    event.preventDefault();
    const root = rootOf(scope);
    const name = root ? fileNameOf(root) : items[0] ? itemName(items[0]) : '';
    const place = await editor.call('chooseExportPlace', {
      format,
      count: items.length,
      name,
      near: startingPlace(editor),
    });
    if (!place) return;
    if (!preset) editor.prefer({ exportOptions: options });
    close([
      {
        scope,
        options,
        place,
        replaces: place.revision ? { [place.path]: place.revision } : {},
        told: losses,
      },
      contents,
    ]);
  };
  const chooseSheet = () => {
    close();
    runCommand(editor, 'chooseSheet');
  };

  return (
    <Modal title={t('export.title')} className="wide" onDismiss={() => close()}>
      <form className="export" onSubmit={(event) => void submit(event)}>
        {items.length > 0 ? (
          <ul className="clip-stage clip-grid" aria-label={t('preview.title')} tabIndex={0}>
            {items.slice(0, MOST_CARDS).map((item) => (
              <ItemCard key={item.path ?? item.id} item={item} options={options} />
            ))}
          </ul>
        ) : (
          <div className="clip-stage">
            <EmptyState icon={ImageOff} title={t('export.nothing')} body={t('export.nothingBody')}>
              {scope.kind === 'tab' && !foundSheet(subject.items[0]) && (
                <Button onClick={chooseSheet}>{t('command.chooseSheet')}</Button>
              )}
            </EmptyState>
          </div>
        )}
        <div className="export-side">
          <FormatPicker options={options} onChange={change} />
          <div className="form">
            <span className="form-label">{t('export.scope')}</span>
            <Select
              label={t('export.scope')}
              value={subject}
              options={subjects.map((each) => [each, describeSubject(each, t)])}
              onChange={setSubject}
            />
            <OptionRows options={options} onChange={change} />
          </div>
          <div className="export-losses" aria-live="polite">
            <Warnings label={t('export.losses')} texts={losses} />
            {losses.length === 0 && items.length > 0 && (
              <p className="muted">
                <Check />
                {t('export.lossless', { format: EXPORT_FORMATS[format].label })}
              </p>
            )}
          </div>
          <div className="actions">
            <Button onClick={() => close()}>{t('app.cancel')}</Button>
            <Button isPrimary data-autofocus type="submit" disabled={items.length === 0}>
              {t('command.export')}
            </Button>
          </div>
        </div>
      </form>
    </Modal>
  );
}
