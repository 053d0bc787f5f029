import { useState } from 'react';
import { CONTEXT_MENUS } from '#shared/commands/menus';
import { updateRate } from '../../animation/active';
import { OVER_PREVIEW } from '../../animation/slots';
import { setUpdateRate } from '../../animation/update-rate';
import { Surface } from '../../canvas/Surface';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { CommandSwitch } from '../../ui/CommandSwitch';
import { Select } from '../../ui/Select';
import { AllIn } from '../../ui/slots';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { activeFolder } from '../../workspace/library';
import { PreviewPainter } from './preview-painter';
import { SoundControls } from './SoundControls';
import './preview.css';

const USUAL_RATES = [30, 60, 144];

export function PreviewPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new PreviewPainter(editor));
  const playsAsGame = useEditorState(({ preferences }) => preferences.playsAsGame);
  return (
    <section className="stage">
      <Toolbar label={t('preview.title')}>
        <CommandSwitch id="playAsGame" off={t('game.authored')} on={t('game.inGame')} />
        <span className="spacer" />
        <Spare rank={3}>
          <CommandButton id="onionSkin" />
        </Spare>
        <Spare rank={1}>
          <CommandButton id="pinGhost" />
        </Spare>
        <Spare rank={2}>
          <CommandButton id="flip" />
        </Spare>
        <Spare rank={1}>
          <CommandButton id="nextBackground" />
        </Spare>
      </Toolbar>
      <div className="stage-canvas">
        <Surface painter={painter} panel="preview" label={t('preview.title')} menu={CONTEXT_MENUS.preview} />
        {playsAsGame && <RateChoice />}
        <AllIn slot={OVER_PREVIEW} />
        <SoundControls />
      </div>
    </section>
  );
}

/** The rate belongs to the folder, so an animation that has none yet plays at the usual one. */
function RateChoice() {
  const editor = useEditor();
  const t = useTranslate();
  const { rate, folder } = useEditorState((state) => ({
    rate: updateRate(state),
    folder: activeFolder(state)?.path,
  }));
  if (folder === undefined) return <p className="preview-rate">{t('game.hertz', { rate })}</p>;
  const rates = [...new Set([...USUAL_RATES, rate])].sort((a, b) => a - b);
  return (
    <div className="preview-rate">
      <Select<number | undefined>
        label={t('game.rateLabel')}
        value={rate}
        options={[
          ...rates.map((each) => [each, t('game.hertz', { rate: each })] as const),
          [undefined, t('game.otherRate')],
        ]}
        onChange={(chosen) =>
          chosen ? void setUpdateRate(editor, folder, chosen) : runCommand(editor, 'setUpdateRate')
        }
        isQuiet
      />
    </div>
  );
}
