import { useLayoutEffect, useState } from 'react';
import type { Keyframe } from '#shared/animation/model';
import { extentOf, placeOf } from '#shared/animation/placement';
import type { Size } from '#shared/basics/geometry';
import { Playhead } from '#shared/engine/playhead';
import { Camera } from '../../canvas/camera';
import { drawSprite } from '../../canvas/drawing';
import type { Layer, Painter } from '../../canvas/painter';
import { Surface } from '../../canvas/Surface';
import { prefersStillness } from '../../core/appearance';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { PlayToggle } from '../../ui/dialog-parts';
import { picksOf } from './seen';
import { useKeyedImage } from './sheet-image';
import { useKeyframesOf } from './use-keyframes';

const PADDING = 12;

interface Props {
  keyframes: readonly Keyframe[];
  image: ImageBitmap | undefined;
  isPlaying: boolean;
}

/** Unlike a thumbnail, it draws every frame at one scale and on one ground, as loose sprites need. */
class PosePainter implements Painter {
  readonly layers: readonly Layer[];
  private readonly playhead = new Playhead();
  private readonly camera = new Camera(PADDING);
  private shown: Props = { keyframes: [], image: undefined, isPlaying: false };

  constructor() {
    const { playhead, camera } = this;
    const layer: Layer = {
      inputs: () => [camera.pose, playhead.keyframe, this.shown.image],
      paint: (canvas) => {
        const [{ keyframe }, { image }] = [playhead, this.shown];
        if (image && keyframe) drawSprite(canvas, image, keyframe, camera.toView(placeOf(keyframe)));
      },
    };
    this.layers = [layer];
  }

  show(shown: Props): void {
    this.shown = shown;
    this.playhead.setClip({ keyframes: shown.keyframes, loop: true });
  }

  layOut(size: Size, ratio: number): void {
    this.camera.layOut(extentOf(this.shown.keyframes), size, ratio);
  }

  update(deltaTime: number): void {
    if (this.isBusy()) this.playhead.play(deltaTime);
  }

  isBusy(): boolean {
    return this.shown.isPlaying && this.shown.keyframes.length > 1;
  }
}

function Poses(props: Props) {
  const { loop } = useEditor();
  const [painter] = useState(() => new PosePainter());
  useLayoutEffect(() => {
    painter.show(props);
    loop.wake();
  }, [painter, loop, props]);
  return <Surface painter={painter} />;
}

/** In the preview's place while sprites are picked: how they would play. */
export default function PicksPreview() {
  const t = useTranslate();
  const [isPlaying, setPlaying] = useState(!prefersStillness());
  const keyframes = useKeyframesOf(useEditorState(picksOf));
  return (
    <div className="checkered slice-preview" role="group" aria-label={t('preview.title')}>
      <Poses keyframes={keyframes} image={useKeyedImage()} isPlaying={isPlaying} />
      <PlayToggle isPlaying={isPlaying} onChange={setPlaying} />
    </div>
  );
}
