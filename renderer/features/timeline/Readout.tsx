import { useMemo } from 'react';
import { gameDurationOf, isHeldLonger } from '#shared/animation/game-rule';
import { formatLength } from '#shared/editing/typed-values';
import { Schedule } from '#shared/engine/schedule';
import { activeKeyframes, timeDisplay } from '../../animation/active';
import { playbackOf } from '../../animation/playback';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { LiveText } from '../../ui/LiveText';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { Spare } from '../../ui/Toolbar';

/** Where the playhead is, and how long the animation lasts: as authored, and in the game. */
export function Readout() {
  const editor = useEditor();
  const t = useTranslate();
  const { keyframes, ...display } = useEditorState((state) => ({
    keyframes: activeKeyframes(state),
    ...timeDisplay(state),
  }));
  const { rate, rule } = display;
  const unit = t(`unit.${display.unit}`);
  const { duration, count } = useMemo(
    () => ({
      duration: gameDurationOf(keyframes, rate, rule),
      count: keyframes.filter(({ time }) => isHeldLonger(time, rate, rule)).length,
    }),
    [keyframes, rate, rule],
  );
  return (
    <>
      <Spare rank={8}>
        <LiveText
          className="timeline-position"
          style={{ minWidth: `${2 * String(keyframes.length).length + 2}ch` }}
          read={() => `${playbackOf(editor).index + 1} / ${activeKeyframes(editor.state).length}`}
        />
        <span className="timeline-length">{`${formatLength(Schedule.of(keyframes).duration, display)} ${unit}`}</span>
      </Spare>
      <Spare rank={2}>
        <span
          className={count > 0 ? 'timeline-game-length severity-warning' : 'timeline-game-length muted'}
          data-tooltip={t(count > 0 ? 'game.heldLonger' : 'game.lengthHint', { count, rate })}
        >
          {count > 0 && <SeverityIcon severity="warning" />}
          {t('game.length', { length: formatLength(duration, display), unit })}
        </span>
        {count > 0 && (
          <CommandButton id="snapToUpdates" look="link" panel="timeline" className="timeline-snap">
            {t('game.snap')}
          </CommandButton>
        )}
      </Spare>
    </>
  );
}
