import * as Icon from 'lucide-react';
import type { MouseEvent } from 'react';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { focusPanel } from '../../core/focus';
import { Button, IconButton, Toolbar } from '../../ui/buttons';
import { Select } from '../../ui/Select';
import { ACTIONS, isBound, SLOW_MOTIONS } from './actions';
import { leavePlaytest, showEditor } from './entering';
import { capText } from './KeyCap';
import type { Session } from './session';
import { useSessionState } from './use-session';

export function StageToolbar({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const state = useSessionState(session, (all) => ({ ...all, log: undefined }));
  const isAlone = useEditorState(({ playtest }) => playtest === 'alone');
  const hasRecording = useEditorState(({ recording }) => recording !== undefined);

  const button = (
    id: Exclude<keyof typeof ACTIONS, 'slower' | 'faster'>,
    icon: Icon.LucideIcon,
    isOn?: boolean,
  ) => {
    const { key, run } = ACTIONS[id];
    const onClick = ({ detail }: MouseEvent) => {
      // After a click the designer wants to drive. Pressed by key, the button keeps the keyboard.
      if (detail > 0) focusPanel(editor, 'playtest');
      run(session);
    };
    return (
      <IconButton
        icon={icon}
        label={t(`playtest.${id}`)}
        aria-pressed={isOn}
        data-action={id}
        data-shortcut={isBound(session.state, key) ? undefined : capText(key, t)}
        disabled={id === 'replay' && !hasRecording}
        onClick={onClick}
      />
    );
  };
  return (
    <Toolbar label={t('command.playtest')}>
      {button('restart', Icon.RotateCcw)}
      {button('pause', Icon.Pause, state.isPaused)}
      {button('step', Icon.StepForward)}
      <Select
        label={t('playtest.speed')}
        value={state.speed}
        options={SLOW_MOTIONS.map((each) => [each, `${each}×`])}
        onChange={(speed) => session.set({ speed })}
        isQuiet
      />
      <hr />
      {button('record', state.mode === 'recording' ? Icon.Square : Icon.Circle, state.mode === 'recording')}
      {button('replay', Icon.Repeat, state.mode === 'replaying')}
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
      {button('boxes', Icon.Scan, state.showsBoxes)}
      {button('overlay', Icon.Activity, state.showsOverlay)}
      <span className="spacer" />
      <Button
        look="quiet"
        aria-pressed={state.showsBindings}
        onClick={() => session.set({ showsBindings: !state.showsBindings })}
      >
        <Icon.Keyboard />
        {t('playtest.bindings')}
      </Button>
      {isAlone && (
        <Button look="quiet" onClick={() => showEditor(editor)}>
          <Icon.Pencil />
          {t('playtest.openEditor')}
        </Button>
      )}
      <IconButton
        icon={Icon.X}
        label={t('playtest.leave')}
        data-shortcut={capText('Escape', t)}
        onClick={() => leavePlaytest(editor)}
      />
    </Toolbar>
  );
}
