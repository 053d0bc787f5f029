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
import { Modal } from '../../ui/Modal';
import { Select } from '../../ui/Select';
import { Warnings } from '../../ui/Warnings';
import { libraryPath } from '../../workspace/library';
import { lastExport, type ExportOrder } from './exporting';
import { ItemCard } from './ItemCard';
import { namingOf } from './naming';
import { FormatPicker, OptionRows } from './OptionsForm';
import { fitFor, isSameScope, itemName, rootOf, type Contents, type Scope } from './scopes';
import { SheetName } from './SheetName';
import './export.css';

/** Enough to see what is meant. */
const MOST_CARDS = 300;

interface Subject extends Contents {
  readonly scope: Scope;
}

/** An export that its folder did not take under that name. */
export interface Refused {
  readonly order: ExportOrder;
  readonly file: string;
}

interface Props {
  subjects: readonly Subject[];
  first: Subject;
  format?: ExportFormatId;
  refused?: Refused;
  close: (answer?: [ExportOrder, Contents]) => void;
}

function describeSubject({ scope, items }: Subject, t: Translate): string {
  const name = items[0] ? itemName(items[0]) : '';
  if (scope.kind === 'folder') return t('export.scopeFolder', { name: fileNameOf(scope.path) });
  if (scope.kind === 'project') return t('export.scopeProject', { name: fileNameOf(scope.path) });
  return scope.kind === 'selection' ? t('export.scopeSelection', { count: scope.paths.length, name }) : name;
}

/** Where the last export went, or else where the animations are. */
function startingPlace({ state }: Editor, last?: ExportOrder): string | undefined {
  const place = last?.place;
  return place ? (place.isFolder ? place.path : folderOf(place.path)) : libraryPath(state);
}

export function ExportDialog({ subjects, first, format: preset, refused, close }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const kept = editor.state.preferences.exportOptions;
  const last = refused?.order ?? lastExport.of(editor.state).order;
  const [subject, setSubject] = useState(first);
  const [options, setOptions] = useState(
    refused?.order.options ?? { ...kept, format: preset ?? kept.format },
  );
  const [typedName, setTypedName] = useState<string>();
  const change = (changes: Partial<ExportOptions>) => setOptions({ ...options, ...changes });

  const { scope } = subject;
  const { format } = options;
  const contents = fitFor(format, subject);
  const { items, leftOut } = contents;
  const animations = items.map(({ animation }) => animation);
  const losses = [...leftOut, ...findLosses(EXPORT_FORMATS[format], animations)].map((loss) => t(loss));
  const typed = typedName ?? (last && isSameScope(last.scope, scope) ? last.typedName : undefined);
  const packsSheet = EXPORT_FORMATS[format].layout === 'atlas' && items.length > 0;
  const naming = packsSheet ? namingOf(editor.state, scope, items, format, typed) : undefined;
  const refusal =
    refused && refused.order.name === naming?.name
      ? t('export.nameRefused', { name: refused.file })
      : undefined;

  const submit = async (event: SyntheticEvent) => {
    event.preventDefault();
    const root = rootOf(scope);
    const name = root ? fileNameOf(root) : items[0] ? itemName(items[0]) : '';
    const place = await editor.call('chooseExportPlace', {
      format,
      count: items.length,
      name,
      near: startingPlace(editor, last),
    });
    if (!place) return;
    if (!preset) editor.prefer({ exportOptions: options });
    close([
      {
        scope,
        options,
        name: naming?.name,
        typedName: typed,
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
        {naming && <SheetName naming={naming} typed={typed} refusal={refusal} onType={setTypedName} />}
        <div className="export-side">
          <div className="export-choices">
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
          </div>
          <div className="actions">
            <Button onClick={() => close()}>{t('app.cancel')}</Button>
            <Button
              isPrimary
              data-autofocus
              type="submit"
              disabled={items.length === 0 || naming?.flaw !== undefined}
            >
              {t('command.export')}
            </Button>
          </div>
        </div>
      </form>
    </Modal>
  );
}
