import { File, Folder, Image } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Keyframe } from '#shared/animation/model';
import { fileNameOf, folderOf, isImageName, isXmlName } from '#shared/basics/paths';
import iconUrl from '../../../build/icons/icon.svg';
import pipUrl from '../../../examples/pip/pip.png';
import { openTargets } from '../../animation/opening';
import { Thumbnail } from '../../canvas/Thumbnail';
import { prefersStillness } from '../../core/appearance';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import './welcome.css';

const MOST_RECENT = 5;

/** The second row of the example's sheet. */
const PIP_WALKING: Keyframe[] = Array.from({ length: 8 }, (_, id) => ({
  id,
  x: id * 48,
  y: 48,
  width: 48,
  height: 48,
  time: 0.09,
}));

export function Welcome() {
  const editor = useEditor();
  const t = useTranslate();
  const recent = useEditorState((state) => state.recent.slice(0, MOST_RECENT));
  const [pip, setPip] = useState<HTMLImageElement>();
  useEffect(() => {
    const image = Object.assign(document.createElement('img'), { src: pipUrl });
    image.onload = () => setPip(image);
  }, []);
  const open = async (path: string) => openTargets(editor, await editor.call('openRecent', { path }));

  return (
    <div className="welcome">
      <div className="welcome-start">
        <h1>
          <img src={iconUrl} alt="" />
          Keyreel
        </h1>
        <p className="welcome-tagline">{t('welcome.tagline')}</p>
        <div className="actions">
          <CommandButton id="open" look="primary" />
          <CommandButton id="openFolder" look="text" />
          <CommandButton id="import" look="text" />
          <CommandButton id="new" look="text" />
        </div>
        <p className="muted">{t('welcome.drop')}</p>
        {recent.length > 0 && <h2>{t('welcome.recent')}</h2>}
        {recent.map((path) => {
          const Icon = isXmlName(path) ? File : isImageName(path) ? Image : Folder;
          return (
            <button key={path} type="button" className="welcome-recent" onClick={() => void open(path)}>
              <Icon />
              <span className="ellipsis">{fileNameOf(path)}</span>
              <span className="ellipsis muted">{folderOf(path)}</span>
            </button>
          );
        })}
      </div>
      <button type="button" className="welcome-example" onClick={() => runCommand(editor, 'openExample')}>
        <span className="welcome-pip">
          <Thumbnail keyframes={PIP_WALKING} sheet={pip} isPlaying={!prefersStillness()} />
        </span>
        <strong>{t('welcome.exampleTitle')}</strong>
        <span className="muted">{t('welcome.exampleBody')}</span>
      </button>
    </div>
  );
}
