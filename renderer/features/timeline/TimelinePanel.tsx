import { ChevronDown, ListPlus } from 'lucide-react';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { TIME_UNITS } from '#shared/editing/typed-values';
import { activeKeyframes, hasDocument } from '../../animation/active';
import { markChoice } from '../../animation/chosen-mark';
import { SPEEDS, transport } from '../../animation/playback';
import { Surface } from '../../canvas/Surface';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton, MenuButton } from '../../ui/buttons';
import { Select } from '../../ui/Select';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { Readout } from './Readout';
import { timelineOf } from './timeline-painter';
import { useDropTarget } from './use-drop-target';
import './timeline.css';

const UNIT_NAMES = {
  seconds: 'command.showSeconds',
  milliseconds: 'command.showMilliseconds',
  updates: 'command.showUpdates',
} as const;

export function TimelinePanel() {
  const editor = useEditor();
  const t = useTranslate();
  const { speed, unit, isEmpty, isOpen } = useEditorState((state) => ({
    speed: transport.of(state).speed,
    unit: state.preferences.timeUnit,
    isEmpty: activeKeyframes(state).length === 0,
    isOpen: hasDocument(state),
  }));
  const face = useDropTarget();
  // These buttons are about what the timeline shows, and not about a box that is chosen in the frame view.
  const leaveShape = () => markChoice.set(editor, { shape: undefined });

  return (
    <section className="timeline">
      <Toolbar label={t('timeline.title')}>
        <CommandButton id="firstFrame" />
        <CommandButton id="previousFrame" />
        <CommandButton id="playPause" className="play-button" />
        <CommandButton id="nextFrame" />
        <CommandButton id="lastFrame" />
        <Spare rank={9}>
          <hr />
          <CommandButton id="toggleLoop" />
        </Spare>
        <Spare rank={3}>
          <CommandButton id="playSelection" />
          <Select
            label={t('timeline.speed')}
            value={speed}
            options={SPEEDS.map((each) => [each, `${each}×`])}
            onChange={(chosen) => transport.set(editor, { speed: chosen })}
            isQuiet
          />
        </Spare>
        <Spare rank={7}>
          <hr />
          <CommandButton id="addKeyframe" panel="timeline" />
          <CommandButton id="duplicate" panel="timeline" onClickCapture={leaveShape} />
          <CommandButton id="delete" panel="timeline" onClickCapture={leaveShape} />
        </Spare>
        <Spare rank={5}>
          <CommandButton id="addEvent" panel="timeline" />
          <MenuButton entries={CONTEXT_MENUS.addLane} panel="timeline" label={t('lanes.add')}>
            <ListPlus />
          </MenuButton>
        </Spare>
        <Spare rank={4}>
          <MenuButton entries={CONTEXT_MENUS.timing} panel="timeline">
            {t('timeline.timing')}
            <ChevronDown />
          </MenuButton>
        </Spare>
        <span className="spacer" />
        {!isEmpty && <Readout />}
        <Spare rank={1}>
          <Select
            label={t('timeline.unit')}
            value={unit}
            options={TIME_UNITS.map((each) => [each, t(UNIT_NAMES[each])])}
            onChange={(timeUnit) => editor.prefer({ timeUnit })}
            isQuiet
          />
        </Spare>
      </Toolbar>
      <div ref={face} className="timeline-canvas">
        <Surface
          painter={timelineOf(editor)}
          panel="timeline"
          label={t('timeline.title')}
          menu={CONTEXT_MENUS.keyframes}
        />
        {isEmpty && isOpen && (
          <div className="timeline-empty">
            {t('timeline.empty')}
            <CommandButton id="addKeyframe" look="text" panel="timeline" />
          </div>
        )}
      </div>
    </section>
  );
}
