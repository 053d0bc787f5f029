import * as Icon from 'lucide-react';
import { useMemo, type MouseEvent } from 'react';
import { stemOf } from '#shared/basics/paths';
import { boundKeys } from '#shared/character/model';
import { findUnused } from '#shared/character/unused';
import { keysOf, type CommandIn } from '#shared/commands/catalog';
import { nameAt } from '#shared/commands/keys';
import { runCommand } from '../../core/commands';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton, IconButton } from '../../ui/buttons';
import { Select } from '../../ui/Select';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { DummySelect } from './DummySelect';
import { leavePlaytest, playtesting, showEditor } from './entering';
import { capText } from './KeyCap';
import type { Session } from './session';
import { SLOW_MOTIONS } from './stage-commands';
import { hasSounds } from './stage-sounds';
import { useSessionState } from './use-session';

export function StageToolbar({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const state = useSessionState(session, (all) => ({ ...all, log: undefined, score: undefined }));
  const { place, recording } = useEditorState(playtesting.of);
  const isAudible = useEditorState(() => hasSounds(session));
  const { cast } = state;
  const unused = useMemo(
    () => findUnused(cast.character, cast.clips).flatMap(({ files }) => files.map(stemOf)),
    [cast],
  );
  const unusedHint = unused.length > 0 ? t('moves.unused.names', { names: unused.join(', ') }) : undefined;

  const shortcutOf = (id: CommandIn<'playing'>) => {
    const [key] = keysOf(id);
    return boundKeys(state.cast.character).some((code) => nameAt(code) === key) ? undefined : key;
  };
  const button = (id: CommandIn<'playing'>, icon: Icon.LucideIcon, isOn?: boolean) => {
    const onClick = ({ detail }: MouseEvent) => {
      // After a click the designer wants to drive. Pressed by key, the button keeps the keyboard.
      if (detail > 0) focusPanel(editor, 'playtest');
      runCommand(editor, id);
    };
    return (
      <IconButton
        icon={icon}
        label={t(`command.${id}`)}
        aria-pressed={isOn}
        data-action={id}
        data-shortcut={shortcutOf(id)}
        disabled={id === 'replay' && !recording}
        onClick={onClick}
      />
    );
  };
  return (
    <Toolbar
      label={t('command.playtest')}
      end={
        <IconButton
          icon={Icon.X}
          label={t('playtest.leave')}
          data-shortcut={capText('Escape', t)}
          onClick={() => leavePlaytest(editor)}
        />
      }
    >
      {button('restartStage', Icon.RotateCcw)}
      <Spare rank={7}>
        {button('pauseStage', Icon.Pause, state.isPaused)}
        {button('stepStage', Icon.StepForward)}
      </Spare>
      <Spare rank={3}>
        <Select
          label={t('playtest.speed')}
          value={state.speed}
          options={SLOW_MOTIONS.map((each) => [each, `${each}×`])}
          onChange={(speed) => session.set({ speed })}
          isQuiet
        />
      </Spare>
      <Spare rank={2}>
        <hr />
        {button('record', state.mode === 'recording' ? Icon.Square : Icon.Circle, state.mode === 'recording')}
        {button('replay', Icon.Repeat, state.mode === 'replaying')}
      </Spare>
      <Spare rank={1}>
        <hr />
        <Select
          label={t('playtest.rule')}
          value={state.asAuthored}
          options={[
            [false, t('playtest.asGame')],
            [true, t('playtest.asAuthored')],
          ]}
          onChange={(asAuthored) => session.set({ asAuthored })}
          isQuiet
        />
      </Spare>
      <Spare rank={4}>
        <DummySelect session={session} />
      </Spare>
      <Spare rank={5}>
        {button('showStageMarks', Icon.Scan, state.showsBoxes)}
        {button('showOverlay', Icon.Activity, state.showsOverlay)}
        {isAudible && <CommandButton id="mute" panel="playtest" />}
      </Spare>
      <span className="spacer" />
      <Button
        look="quiet"
        aria-pressed={state.showsMoves}
        aria-description={unusedHint}
        data-tooltip={unusedHint ?? t('command.showMoves')}
        data-shortcut={shortcutOf('showMoves')}
        onClick={() => session.set({ showsMoves: !state.showsMoves })}
      >
        <Icon.Keyboard />
        {t('command.showMoves')}
        {unusedHint && (
          <span className="playtest-unused" aria-hidden>
            +{unused.length}
          </span>
        )}
      </Button>
      {place === 'alone' && (
        <Spare rank={6}>
          <Button look="quiet" onClick={() => showEditor(editor)}>
            <Icon.Pencil />
            {t('playtest.openEditor')}
          </Button>
        </Spare>
      )}
    </Toolbar>
  );
}
