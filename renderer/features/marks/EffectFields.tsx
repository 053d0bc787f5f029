import { useState } from 'react';
import { freeName } from '#shared/animation/marks-defaults';
import type { KeyframeEvent } from '#shared/animation/model';
import { pathTo } from '#shared/basics/paths';
import { activeKeyframes, selectedKeyframes } from '../../animation/active';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { Select } from '../../ui/Select';
import { activeFolder } from '../../workspace/library';
import { effectChoices } from './effect-choices';
import './effect-fields.css';

interface Props {
  effect: KeyframeEvent;
  onChange: (change: Partial<KeyframeEvent>) => void;
}

/** Which animation an effect is, and where it plays. */
export function EffectFields({ effect: { value, point, follows }, onChange }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const paths = useEditorState(effectChoices);
  const folder = useEditorState((state) => activeFolder(state)?.path);
  const [{ points, fresh }] = useState(() => ({
    points: selectedKeyframes(editor.state).flatMap((each) => each.points?.map(({ name }) => name) ?? []),
    fresh: freeName(activeKeyframes(editor.state), 'points'),
  }));
  const named = [...new Set([...points, point ?? ''])].filter((name) => name !== '' && name !== fresh);

  const browse = async (home: string) => {
    const targets = await editor.call('chooseToOpen', { kind: 'files', near: home });
    const chosen = targets.find(({ kind }) => kind === 'animation');
    if (chosen) onChange({ value: pathTo(home, chosen.path) });
  };
  return (
    <div className="effect-fields">
      <span>{t('effects.animation')}</span>
      <div className="effect-file">
        <Select
          label={t('effects.animation')}
          value={value}
          options={(paths.includes(value) ? paths : [value, ...paths]).map((path) => [path, path])}
          onChange={(chosen) => onChange({ value: chosen })}
        />
        {folder && <Button onClick={() => void browse(folder)}>{t('effects.otherFile')}</Button>}
      </div>
      <span>{t('effects.point')}</span>
      <Select<string | undefined>
        label={t('effects.point')}
        value={point || undefined}
        options={[
          ...named.map((name) => [name, name] as const),
          [fresh, t('effects.newPoint')],
          [undefined, t('effects.noPoint')],
        ]}
        onChange={(chosen) => onChange({ point: chosen })}
      />
      <label className="tick">
        <input
          className="switch"
          type="checkbox"
          role="switch"
          checked={follows ?? false}
          onChange={({ target }) => onChange({ follows: target.checked || undefined })}
        />
        {t('effects.follows')}
      </label>
    </div>
  );
}
