import { useState } from 'react';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { Surface } from '../canvas/Surface';
import { useEditor, useTranslate } from '../editor/context';
import { CommandButton, Toolbar } from '../ui/buttons';
import { PreviewPainter } from './preview-painter';

export function PreviewPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new PreviewPainter(editor));
  return (
    <section className="stage">
      <Toolbar label={t('preview.title')}>
        <h2>{t('preview.title')}</h2>
        <span className="spacer" />
        <CommandButton id="onionSkin" />
        <CommandButton id="pinGhost" />
        <CommandButton id="flip" />
        <CommandButton id="nextBackground" />
      </Toolbar>
      <div className="stage-canvas">
        <Surface painter={painter} panel="preview" label={t('preview.title')} menu={CONTEXT_MENUS.preview} />
      </div>
    </section>
  );
}
