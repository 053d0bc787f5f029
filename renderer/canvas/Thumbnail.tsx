import { useEffect, useLayoutEffect, useState } from 'react';
import type { Frame, Keyframe } from '#shared/animation/model';
import { useEditor } from '../core/hooks';
import type { PicturedClip } from './art-thumbnail';
import { pictureOf } from './pictures';
import { sheetsOf } from './sheet-cache';
import { Surface } from './Surface';
import { ThumbnailPainter } from './thumbnail-painter';

interface Props {
  keyframes: readonly Keyframe[];
  /** The key of a sheet in the editor's cache, or an image that is already decoded. */
  sheet: string | CanvasImageSource | undefined;
  /** See `ArtKeys`. */
  source?: string;
  /** See `PicturedClip`. */
  showsCell?: boolean;
  fellows?: PicturedClip['fellows'];
  isPlaying: boolean;
}

/** A small player that fills its parent. */
export function Thumbnail({ keyframes, sheet, source, showsCell, fellows, isPlaying }: Props) {
  const editor = useEditor();
  const { loop } = editor;
  const sheets = sheetsOf(editor);
  const [painter] = useState(() => new ThumbnailPainter());
  useEffect(() => (typeof sheet === 'string' ? sheets.hold(sheet) : undefined), [sheets, sheet]);
  useLayoutEffect(() => {
    const pictureOfFrame = (frame: Frame) =>
      typeof sheet === 'object' ? { image: sheet, from: frame } : pictureOf(sheets, { sheet, source }, frame);
    painter.show({ keyframes, pictureOf: pictureOfFrame, showsCell, fellows }, isPlaying);
    loop.wake();
  }, [painter, keyframes, sheet, source, showsCell, fellows, sheets, isPlaying, loop]);
  return <Surface painter={painter} />;
}
