import { useState } from 'react';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { activeDocument, activeKeyframes } from '../../animation/active';
import { sheetKeyOf } from '../../animation/sheets';
import { Surface } from '../../canvas/Surface';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton, Toolbar } from '../../ui/buttons';
import { ViewSwitch } from '../marks/FrameOrSheet';
import { RelinkBanner } from '../relink/RelinkBanner';
import { NoSheet } from './NoSheet';
import { SheetPainter } from './sheet-painter';
import './sheet.css';

export function SheetPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new SheetPainter(editor));
  const { isShown, isEmpty } = useEditorState((state) => {
    const document = activeDocument(state);
    const hasFailed = editor.sheets.errorOf(sheetKeyOf(document) ?? '') !== undefined;
    return {
      isShown: foundSheet(document) !== undefined && !hasFailed,
      isEmpty: activeKeyframes(state).length === 0,
    };
  });

  if (!isShown) return <NoSheet />;
  return (
    <div className="stage">
      <RelinkBanner />
      <Toolbar label={t('sheet.title')}>
        <ViewSwitch />
        <CommandButton id="selectTool" />
        <CommandButton id="drawTool" />
        <hr />
        <CommandButton id="snapping" />
        <CommandButton id="pixelGrid" />
        <hr />
        <CommandButton id="slice" look="quiet" />
        <CommandButton id="steady" look="quiet" panel="sheet" />
        <span className="spacer" />
        <ZoomButtons />
      </Toolbar>
      <div className="stage-canvas">
        <Surface painter={painter} panel="sheet" label={t('sheet.title')} menu={CONTEXT_MENUS.keyframes} />
        {isEmpty && <p className="stage-hint">{t('sheet.drawHint')}</p>}
      </div>
    </div>
  );
}

export const ZoomButtons = () => (
  <>
    <CommandButton id="zoomOut" panel="sheet" />
    <CommandButton id="zoomIn" panel="sheet" />
    <CommandButton id="zoomToFit" panel="sheet" />
  </>
);
