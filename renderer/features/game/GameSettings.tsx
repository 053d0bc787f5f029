import type { ReactNode } from 'react';
import { MOMENTS, unitsPerSecond, type Engine } from '#shared/animation/game-engine';
import { heldUpdates } from '#shared/animation/game-rule';
import { DIALECTS, FILE_TIME_UNITS } from '#shared/animation/model';
import { formatFloat } from '#shared/animation/values';
import { fileNameOf } from '#shared/basics/paths';
import type { FolderSettings } from '#shared/project/folder-settings';
import { settingsOf } from '#shared/project/project';
import { withEngine } from '#shared/project/survey';
import { updateRate } from '../../animation/active';
import { parseUpdateRate, setUpdateRate } from '../../animation/update-rate';
import type { Editor } from '../../core/editor';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Segmented } from '../../ui/dialog-parts';
import { Field } from '../../ui/Field';
import { Modal, showModal } from '../../ui/Modal';
import { Select } from '../../ui/Select';
import { changeFolderSettings } from '../../workspace/companions';
import { activeFolder, activeGame } from '../../workspace/library';

const EXAMPLE_SECONDS = 0.1;
const DRAWINGS = ['onOneQuad', 'onPivots'] as const;

export const showGameSettings = (editor: Editor): Promise<unknown> =>
  showModal(editor, (close) => <GameSettings close={() => close()} />);

function GameSettings({ close }: { close: () => void }) {
  const editor = useEditor();
  const t = useTranslate();
  const { game, folder, rate, isStored } = useEditorState((state) => ({
    game: activeGame(state),
    folder: activeFolder(state)?.path ?? '',
    rate: updateRate(state),
    isStored: settingsOf(state, state.folders[activeGame(state)?.root ?? '']).engine !== undefined,
  }));
  if (!game) return null;
  const { root, engine, starts, inferred } = game;
  const store = (change: (settings: FolderSettings) => FolderSettings) =>
    void changeFolderSettings(editor, root, change, 'step.setEngine');
  const change = (changes: Partial<Engine>) => store((settings) => withEngine(settings, game, changes));
  const row = (key: keyof Engine | 'rate', control: (label: string) => ReactNode, hint: string) => (
    <>
      <span className="form-label">{t(`engine.label.${key}`)}</span>
      <div className="game-setting">
        {control(t(`engine.label.${key}`))}
        <p className="muted">{hint}</p>
      </div>
    </>
  );
  const nameOfStart = (start: string | null) =>
    start === null
      ? t('engine.start.file')
      : start === '.'
        ? t('engine.start.root', { name: fileNameOf(root) })
        : start;
  const drawing = engine.knowsPivots ? 'onPivots' : 'onOneQuad';
  const aboutCode = engine.knowsPivots ? 'engine.about.codeWithHeader' : 'engine.about.code';
  const example = { rate, count: heldUpdates(EXAMPLE_SECONDS, rate, engine) };

  return (
    <Modal title={t('engine.title', { name: fileNameOf(root) })} className="game-settings" onDismiss={close}>
      <p className="modal-body">{t(isStored ? 'engine.stored' : 'engine.inferred')}</p>
      <div className="form">
        {row(
          'dialect',
          (label) => (
            <Segmented
              label={label}
              value={engine.dialect}
              options={DIALECTS.map((each) => [each, t(`engine.${each}`)])}
              onChange={(dialect) => change({ dialect })}
            />
          ),
          t(`engine.about.${engine.dialect}`),
        )}
        {row(
          'timeUnit',
          (label) => (
            <Segmented
              label={label}
              value={engine.timeUnit}
              options={FILE_TIME_UNITS.map((each) => [each, t(`engine.${each}`)])}
              onChange={(timeUnit) => change({ timeUnit })}
            />
          ),
          t('engine.about.timeUnit', { time: formatFloat(EXAMPLE_SECONDS * unitsPerSecond(engine)) }),
        )}
        {row(
          'movesOn',
          (label) => (
            <Segmented
              label={label}
              value={engine.movesOn}
              options={MOMENTS.map((each) => [each, t(`engine.${each}`)])}
              onChange={(movesOn) => change({ movesOn })}
            />
          ),
          t('engine.about.movesOn', example),
        )}
        {row(
          'rate',
          (label) => (
            <Field
              label={label}
              value={String(rate)}
              unit="Hz"
              onCommit={(text) => void setUpdateRate(editor, folder, parseUpdateRate(text))}
            />
          ),
          t('game.rateLabel'),
        )}
        {row(
          'knowsPivots',
          (label) => (
            <Segmented
              label={label}
              value={drawing}
              options={DRAWINGS.map((each) => [each, t(`engine.${each}`)])}
              onChange={(way) => change({ knowsPivots: way === 'onPivots' })}
            />
          ),
          t(`engine.about.${drawing}`),
        )}
        {row(
          'readsTexturePath',
          (label) => (
            <Segmented
              label={label}
              value={engine.readsTexturePath ? 'path' : 'code'}
              options={[
                ['path', 'TexturePath'],
                ['code', t('engine.inCode')],
              ]}
              onChange={(way) => change({ readsTexturePath: way === 'path' })}
            />
          ),
          t(engine.readsTexturePath ? 'engine.about.path' : aboutCode),
        )}
        {row(
          'pathsStart',
          (label) => (
            <Select
              label={label}
              value={engine.pathsStart}
              options={[...new Set([...starts, inferred.pathsStart, engine.pathsStart, null])].map((each) => [
                each,
                nameOfStart(each),
              ])}
              onChange={(pathsStart) => change({ pathsStart })}
            />
          ),
          t('engine.about.pathsStart'),
        )}
      </div>
      <div className="actions">
        <Button
          isUnavailable={!isStored}
          onClick={() => store((settings) => ({ ...settings, engine: undefined }))}
        >
          {t('engine.reset')}
        </Button>
        <span className="spacer" />
        <Button isPrimary data-autofocus onClick={close}>
          {t('app.close')}
        </Button>
      </div>
    </Modal>
  );
}
