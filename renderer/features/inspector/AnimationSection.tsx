import { setProperties } from '#shared/animation/edits';
import { namesNoSheet } from '#shared/animation/model';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { fileNameOf } from '#shared/basics/paths';
import { activeDocument, activeSnapshot, updateRate } from '../../animation/active';
import { edit } from '../../animation/editing';
import { ANIMATION_ROWS } from '../../animation/slots';
import { parseUpdateRate, setUpdateRate } from '../../animation/update-rate';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { Field } from '../../ui/Field';
import { AllIn } from '../../ui/slots';
import { activeFolder } from '../../workspace/library';
import { SourceRow } from './SourceRow';

export function AnimationSection() {
  const editor = useEditor();
  const t = useTranslate();
  const { id, name, loop, texturePath, sheet, folder, rate } = useEditorState((state) => {
    const { name = '', loop = false, texturePath = '' } = activeSnapshot(state)?.content ?? {};
    const sheet = foundSheet(activeDocument(state));
    return {
      id: state.activeId,
      name,
      loop,
      texturePath,
      sheet,
      folder: activeFolder(state)?.path,
      rate: updateRate(state),
    };
  });

  const rename = (text: string) => {
    if (text.trim() === '') throw Fault.of('entry.empty');
    edit(editor, 'step.rename', (animation) => setProperties(animation, { name: text.trim() }), { id });
  };
  const sheetName = sheet?.path ?? (namesNoSheet(texturePath) ? t('inspector.noSheet') : texturePath);

  return (
    <section className="inspector-section">
      <h3>{t('inspector.animation')}</h3>
      <div className="form">
        <span className="form-label">{t('inspector.name')}</span>
        <Field label={t('inspector.name')} value={name} onCommit={rename} subject={id} />

        <span className="form-label">{t('inspector.sheet')}</span>
        <CommandButton id="chooseSheet" look="text" panel="timeline" className="inspector-sheet">
          <span className="ellipsis">{fileNameOf(sheetName)}</span>
        </CommandButton>
        {sheet?.via === 'remembered' && (
          <div className="inspector-note">
            <p>{t('inspector.remembered')}</p>
            <CommandButton id="writeSheet" look="link">
              {t('inspector.write')}
            </CommandButton>
            <CommandButton id="writeSheetToFolder" look="link">
              {t('inspector.writeAll')}
            </CommandButton>
          </div>
        )}

        <SourceRow />
        <AllIn slot={ANIMATION_ROWS} />

        <label htmlFor="inspector-loop">{t('inspector.loop')}</label>
        <input
          id="inspector-loop"
          className="switch"
          type="checkbox"
          role="switch"
          checked={loop}
          onMouseDown={(event) => event.preventDefault()}
          onChange={() => runCommand(editor, 'toggleLoop')}
        />

        {folder !== undefined && (
          <>
            <span className="form-label">{t('inspector.updateRate')}</span>
            <Field
              label={t('inspector.updateRate')}
              value={String(rate)}
              unit="Hz"
              onCommit={(text) => void setUpdateRate(editor, folder, parseUpdateRate(text))}
            />
          </>
        )}
      </div>
    </section>
  );
}
