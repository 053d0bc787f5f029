import { useState } from 'react';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { activeDocument, activeKeyframes } from '../../animation/active';
import { sheetKeyOf } from '../../animation/sheets';
import { SHEET_BANNERS } from '../../animation/slots';
import { ViewSwitch } from '../../animation/ViewSwitch';
import { sheetsOf } from '../../canvas/sheet-cache';
import { Surface } from '../../canvas/Surface';
import { ZoomButtons } from '../../canvas/zooming';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { AllIn } from '../../ui/slots';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { NoSheet } from './NoSheet';
import { SheetPainter } from './sheet-painter';

export function SheetPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new SheetPainter(editor));
  const { isShown, isEmpty } = useEditorState((state) => {
    const document = activeDocument(state);
    const hasFailed = sheetsOf(editor).errorOf(sheetKeyOf(document) ?? '') !== undefined;
    return {
      isShown: foundSheet(document) !== undefined && !hasFailed,
      isEmpty: activeKeyframes(state).length === 0,
    };
  });

  if (!isShown) return <NoSheet />;
  return (
    <div className="stage">
      <AllIn slot={SHEET_BANNERS} />
      <Toolbar label={t('sheet.title')}>
        <ViewSwitch />
        <CommandButton id="selectTool" />
        <CommandButton id="drawTool" />
        <Spare rank={1}>
          <hr />
          <CommandButton id="snapping" />
          <CommandButton id="pixelGrid" />
        </Spare>
        <Spare rank={4}>
          <hr />
          <CommandButton id="slice" look="quiet" />
        </Spare>
        <Spare rank={3}>
          <CommandButton id="steady" look="quiet" panel="sheet" />
        </Spare>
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
