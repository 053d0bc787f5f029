import { useEffect, useLayoutEffect, useState } from 'react';
import type { Keyframe } from '#shared/animation/model';
import { useEditor } from '../core/hooks';
import { sheetsOf } from './sheet-cache';
import { Surface } from './Surface';
import { ThumbnailPainter } from './thumbnail-painter';

interface Props {
  keyframes: readonly Keyframe[];
  /** The key of a sheet in the editor's cache, or an image that is already decoded. */
  sheet: string | CanvasImageSource | undefined;
  isPlaying: boolean;
}

/** A small player that fills its parent. */
export function Thumbnail({ keyframes, sheet, isPlaying }: Props) {
  const editor = useEditor();
  const { loop } = editor;
  const sheets = sheetsOf(editor);
  const [painter] = useState(() => new ThumbnailPainter());
  useEffect(() => (typeof sheet === 'string' ? sheets.hold(sheet) : undefined), [sheets, sheet]);
  useLayoutEffect(() => {
    painter.show(keyframes, () => (typeof sheet === 'string' ? sheets.get(sheet)?.keyed : sheet), isPlaying);
    loop.wake();
  }, [painter, keyframes, sheet, sheets, isPlaying, loop]);
  return <Surface painter={painter} />;
}
