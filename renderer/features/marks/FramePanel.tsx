import { useLayoutEffect, useState } from 'react';
import { hasShapes } from '#shared/animation/marks';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { activeKeyframes, selectedKeyframes } from '../../animation/active';
import { transport } from '../../animation/playback';
import { ViewSwitch } from '../../animation/ViewSwitch';
import { useSheet } from '../../canvas/sheet-cache';
import { Surface } from '../../canvas/Surface';
import { ZoomButtons } from '../../canvas/zooming';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { FramePainter } from './frame-painter';
import { MotionPainter } from './motion-painter';
import { activeSourceKey, whyFixed } from './pose';
import { marking } from './state';

const FOR_MARKS = ['copyMarksToNext', 'copyMarksToAll'] as const;
const FOR_POSES = ['onionSkin', 'pinGhost'] as const;

export default function FramePanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [painters] = useState(() => ({ frame: new FramePainter(editor), motion: new MotionPainter(editor) }));
  const { tool, count, isBare, isEmpty } = useEditorState((state) => {
    const selected = selectedKeyframes(state);
    return {
      tool: marking.of(state).frameTool ?? 'select',
      count: selected.length,
      isBare: !selected.some(hasShapes),
      isEmpty: activeKeyframes(state).length === 0,
    };
  });
  const hint = useEditorState((state) =>
    tool === 'motion' && transport.of(state).isPlaying
      ? t('motion.playing')
      : t((tool === 'pose' && whyFixed(state)) || { key: `marks.hint.${tool}` }),
  );
  const painter = tool === 'motion' ? painters.motion : painters.frame;
  // Ready before the first nudge.
  useSheet(useEditorState(activeSourceKey));
  useLayoutEffect(() => focusPanel(editor, 'sheet'), [editor]);

  return (
    <div className="stage">
      <Toolbar label={t('marks.frame')}>
        <ViewSwitch />
        <CommandButton id="selectTool" />
        <Spare rank={6}>
          <CommandButton id="poseTool" />
        </Spare>
        <Spare rank={6}>
          <CommandButton id="pivotTool" />
        </Spare>
        <Spare rank={6}>
          <CommandButton id="boxTool" />
        </Spare>
        <Spare rank={5}>
          <CommandButton id="pointTool" />
          <CommandButton id="motionTool" />
        </Spare>
        {tool !== 'motion' && (
          <>
            <Spare rank={3}>
              <hr />
              {(tool === 'pose' ? FOR_POSES : FOR_MARKS).map((id) => (
                <CommandButton key={id} id={id} panel="sheet" />
              ))}
            </Spare>
            <Spare rank={1}>
              <hr />
              <CommandButton id="pixelGrid" />
            </Spare>
          </>
        )}
        <span className="spacer" />
        {count > 1 && (
          <Spare rank={4}>
            <span className="frame-count">{t('marks.editsMany', { count })}</span>
          </Spare>
        )}
        <ZoomButtons />
      </Toolbar>
      <div className="stage-canvas">
        <Surface painter={painter} panel="sheet" label={t('marks.frame')} menu={CONTEXT_MENUS.marks} />
        {count > 0 && (isBare || tool !== 'select') && <p className="stage-hint frame-hint">{hint}</p>}
        {count === 0 && (
          <div className="frame-empty">
            <EmptyState body={t('marks.noKeyframe')}>
              <CommandButton id={isEmpty ? 'addKeyframe' : 'firstFrame'} look="text" panel="sheet" />
            </EmptyState>
          </div>
        )}
      </div>
    </div>
  );
}
