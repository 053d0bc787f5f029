import { FlipVertical2, Plus, Undo2, WandSparkles } from 'lucide-react';
import { useState } from 'react';
import type { Binding, Controls } from '#shared/character/bindings';
import { guessControls } from '#shared/character/guess';
import { quadOf } from '#shared/character/scene';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { IconButton, Toolbar } from '../../ui/buttons';
import { AnimationSelect, BindingRow } from './BindingRow';
import type { Session } from './session';
import { canUndoControls, changeControls, undoControls, whereControlsAreKept } from './stored-controls';
import { useSessionState } from './use-session';
import './bindings.css';

const NEW_BINDING: Binding = { keys: [], trigger: 'pressed', interruptible: true };

export function BindingsTable({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const cast = useSessionState(session, (state) => state.cast);
  const status = useEditorState((state) => whereControlsAreKept(state, cast));
  const canUndo = useEditorState((state) => canUndoControls(state, cast));
  const [addedAt, setAddedAt] = useState<number>();
  const { clips, controls } = cast;
  const { rest, facesLeft = false, bindings } = controls;
  const set = (changes: Partial<Controls>) => changeControls(editor, cast, () => changes);
  const changeList = (change: (list: readonly Binding[]) => readonly Binding[]) =>
    changeControls(editor, cast, (present) => ({ bindings: change(present.bindings) }));
  const change = (index: number, changes: Partial<Binding>) => {
    setAddedAt(undefined);
    changeList((list) => list.map((each, at) => (at === index ? { ...each, ...changes } : each)));
  };
  const add = () => {
    setAddedAt(bindings.length);
    changeList((list) => [...list, NEW_BINDING]);
  };
  const remove = (index: number) => {
    focusPanel(editor, 'playtest');
    setAddedAt(undefined);
    changeList((list) => list.toSpliced(index, 1));
  };

  return (
    <section className="bindings" aria-label={t('playtest.bindings')}>
      <Toolbar label={t('playtest.bindings')}>
        <h2>{t('playtest.bindings')}</h2>
        <span className="bindings-status muted ellipsis">{t(status)}</span>
        <span className="bindings-hint ellipsis">{t('playtest.pressKeyHint')}</span>
        <span className="spacer" />
        <span className="bindings-rest muted">{t('playtest.rest')}</span>
        <AnimationSelect
          label={t('playtest.rest')}
          clips={clips}
          file={rest}
          onChange={(file) => set({ rest: file })}
        />
        <hr />
        <IconButton
          icon={FlipVertical2}
          label={t('playtest.facesLeft')}
          aria-pressed={facesLeft}
          onClick={() => set({ facesLeft: !facesLeft })}
        />
        <IconButton
          icon={WandSparkles}
          label={t('playtest.guessAgain')}
          onClick={() => set(guessControls(clips, rest))}
        />
        <IconButton
          icon={Undo2}
          label={t('playtest.undo')}
          disabled={!canUndo}
          onClick={() => undoControls(editor, cast)}
        />
        <IconButton icon={Plus} label={t('playtest.add')} onClick={add} />
      </Toolbar>
      <div className="bindings-rows">
        <table>
          <thead>
            <tr>
              <th>{t('playtest.keys')}</th>
              <th>{t('playtest.trigger')}</th>
              <th>{t('playtest.animation')}</th>
              <th colSpan={2}>{t('playtest.movement')}</th>
              <th colSpan={2}>{t('playtest.interruptible')}</th>
            </tr>
          </thead>
          <tbody>
            {bindings.map((binding, index) => (
              <BindingRow
                key={index}
                binding={binding}
                number={index + 1}
                clips={clips}
                height={quadOf(clips, rest).height}
                isNew={index === addedAt && binding.keys.length === 0}
                onChange={(changes) => change(index, changes)}
                onRemove={() => remove(index)}
              />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
