import { Crosshair, Flag, Search, Square } from 'lucide-react';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type SyntheticEvent } from 'react';
import { colorOfName } from '#shared/animation/marks-defaults';
import { foldName } from '#shared/basics/paths';
import { markNamesIn, type MarkName } from '#shared/project/mark-names';
import { characterOf, nameOf } from '#shared/project/project';
import { activeKeyframes } from '../../animation/active';
import { clickKeyframe } from '../../animation/click-keyframe';
import { openFiles } from '../../animation/opening';
import { transport } from '../../animation/playback';
import type { Editor } from '../../core/editor';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Note } from '../../ui/dialog-parts';
import { EmptyState } from '../../ui/EmptyState';
import { Modal, showModal } from '../../ui/Modal';
import { readEverything } from '../../workspace/surveys';
import { activate } from '../../workspace/tabs';
import { renameEverywhere, searchedAnimations } from './renaming';
import './mark-names.css';

const ICONS = { boxes: Square, points: Crosshair, events: Flag };
const MOST_SHOWN = 200;

export async function showFindMarks(editor: Editor): Promise<void> {
  await readEverything(editor);
  const names = markNamesIn(searchedAnimations(editor.state));
  const act = await showModal<() => Promise<void>>(editor, (close) => (
    <FindMarks names={names} close={close} />
  ));
  await act?.();
}

async function goTo(
  editor: Editor,
  { user, numbers: [first = 1] }: MarkName['places'][number],
): Promise<void> {
  if (user.path) await openFiles(editor, [user.path]);
  else activate(editor, user.id);
  const keyframe = activeKeyframes(editor.state)[first - 1];
  transport.set(editor, { isPlaying: false });
  if (keyframe) clickKeyframe(editor, keyframe.id);
}

function FindMarks({ names, close }: { names: MarkName[]; close: (act?: () => Promise<void>) => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const id = useId();
  const [query, setQuery] = useState('');
  const [picked, setPicked] = useState<MarkName>();
  const [typed, setTyped] = useState('');
  const newName = useRef<HTMLInputElement>(null);
  const shown = names
    .filter(({ name }) => foldName(name).includes(foldName(query.trim())))
    .slice(0, MOST_SHOWN);
  const chosen = shown.find((each) => each === picked) ?? shown[0];
  const to = typed.trim();
  const canRename = chosen !== undefined && to !== '' && to !== chosen.name;
  const merges = canRename && names.some(({ kind, name }) => kind === chosen.kind && name === to);
  const chosenRow = useRef<HTMLLIElement>(null);
  useEffect(() => void chosenRow.current?.scrollIntoView({ block: 'nearest' }), [chosen]);

  const onSearchKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
    if (step === undefined || !chosen || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (step === 0) newName.current?.focus();
    else setPicked(shown[shown.indexOf(chosen) + step] ?? chosen);
  };
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    if (canRename) close(() => renameEverywhere(editor, chosen, to));
  };

  return (
    <Modal title={t('names.title')} className="mark-names" onDismiss={() => close()}>
      <form onSubmit={submit}>
        <div className="input">
          <Search />
          <input
            data-autofocus
            role="combobox"
            aria-expanded
            aria-controls={id}
            aria-activedescendant={chosen && `${id}-chosen`}
            aria-label={t('library.search')}
            placeholder={t('library.search')}
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={onSearchKey}
          />
        </div>
        {!chosen && (
          <EmptyState body={names.length > 0 ? t('library.noMatch', { query }) : t('names.none')} />
        )}
        <div className="mark-names-lists" hidden={!chosen}>
          <ul id={id} role="listbox" aria-label={t('marks.title')} tabIndex={-1}>
            {shown.map((each) => {
              const [Icon, isChosen] = [ICONS[each.kind], each === chosen];
              return (
                <li
                  key={`${each.kind} ${each.name}`}
                  ref={isChosen ? chosenRow : undefined}
                  id={isChosen ? `${id}-chosen` : undefined}
                  role="option"
                  aria-selected={isChosen}
                  onClick={() => setPicked(each)}
                >
                  <Icon
                    color={colorOfName(each.name)}
                    role="img"
                    aria-hidden={false}
                    aria-label={t(`feature.${each.kind}`)}
                  />
                  <span className="ellipsis spacer">{each.name}</span>
                  <span className="muted">{each.places.length}</span>
                </li>
              );
            })}
          </ul>
          <ul aria-label={t('export.scope')}>
            {chosen?.places.slice(0, MOST_SHOWN).map((place) => (
              <li key={place.user.path ?? place.user.id}>
                <button type="button" onClick={() => close(() => goTo(editor, place))}>
                  <span className="ellipsis">{nameOf(place.user)}</span>
                  <span className="ellipsis muted spacer">
                    {characterOf(editor.state, place.user.path)?.name}
                  </span>
                  <span className="ellipsis muted">
                    {t('inspector.keyframe', { number: place.numbers.join(', ') })}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </div>
        {chosen && (
          <div className="form">
            <label htmlFor={`${id}-name`}>{t('names.newName')}</label>
            <div className="input">
              <input
                ref={newName}
                id={`${id}-name`}
                placeholder={chosen.name}
                value={typed}
                onChange={({ target }) => setTyped(target.value)}
              />
            </div>
          </div>
        )}
        {merges && <Note severity="note">{t('names.merges', { to })}</Note>}
        <div className="actions">
          <Button onClick={() => close()}>{t('app.close')}</Button>
          {chosen && (
            <Button isPrimary type="submit" disabled={!canRename}>
              {t('names.rename', { count: chosen.places.length })}
            </Button>
          )}
        </div>
      </form>
    </Modal>
  );
}
