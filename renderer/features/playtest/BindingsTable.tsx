import { FlipVertical2, Plus, Undo2, WandSparkles } from 'lucide-react';
import type { MessageKey } from '#shared/locales/message';
import type { Binding } from '#shared/character/bindings';
import { guessControls } from '#shared/character/guess';
import { quadOf } from '#shared/character/scene';
import { useEditor, useTranslate } from '../../core/hooks';
import { focusPanel } from '../../core/focus';
import { IconButton, Toolbar } from '../../ui/buttons';
import { AnimationSelect, BindingRow } from './BindingRow';
import { controlsOf, type Session, type SessionState } from './session';
import { useSessionState } from './use-session';
import './bindings.css';

const NEW_BINDING: Binding = { keys: [], trigger: 'pressed', interruptible: true };

function whereKept({ cast: { folder }, unsaved, hasFailedToSave }: SessionState): MessageKey {
  if (unsaved && hasFailedToSave) return 'playtest.notStored';
  return folder?.settings.playtest ? 'playtest.stored' : 'playtest.guessed';
}

export function BindingsTable({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const { controls, clips, status, canUndo } = useSessionState(session, (state) => ({
    controls: controlsOf(state),
    clips: state.cast.clips,
    status: whereKept(state),
    canUndo: state.past.length > 0,
  }));
  const { rest, facesLeft = false, bindings } = controls;
  const change = (index: number, changes: Partial<Binding>) => {
    // A field may apply its text later than it was drawn, so this starts from the bindings as they are now.
    const present = controlsOf(session.state).bindings;
    session.changeControls({
      bindings: present.map((each, at) => (at === index ? { ...each, ...changes } : each)),
    });
  };
  const remove = (index: number) => {
    focusPanel(editor, 'playtest');
    session.changeControls({ bindings: controlsOf(session.state).bindings.toSpliced(index, 1) });
  };

  return (
    <section
      className="bindings"
      aria-label={t('playtest.bindings')}
      onFocus={() => editor.set({ focus: 'playtest' })}
    >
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
          onChange={(file) => session.changeControls({ rest: file })}
        />
        <hr />
        <IconButton
          icon={FlipVertical2}
          label={t('playtest.facesLeft')}
          aria-pressed={facesLeft}
          onClick={() => session.changeControls({ facesLeft: !facesLeft })}
        />
        <IconButton
          icon={WandSparkles}
          label={t('playtest.guessAgain')}
          onClick={() => session.changeControls(guessControls(clips, rest))}
        />
        <IconButton
          icon={Undo2}
          label={t('playtest.undo')}
          disabled={!canUndo}
          onClick={() => session.undoControls()}
        />
        <IconButton
          icon={Plus}
          label={t('playtest.add')}
          onClick={() => session.changeControls({ bindings: [...bindings, NEW_BINDING] })}
        />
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
                isNew={binding === NEW_BINDING}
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
