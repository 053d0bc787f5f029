import { useEffect } from 'react';
import { durationOf } from '#shared/animation/model';
import { scaledSize } from '#shared/formats/cut';
import { EXPORT_FORMATS } from '#shared/formats/export-list';
import { largestOf, roundRect } from '#shared/formats/paint';
import type { ExportOptions } from '#shared/formats/requests';
import type { ProjectAnimation } from '#shared/project/project';
import { artKeysOf } from '../../animation/art';
import { ClipTile } from '../../canvas/ClipTile';
import { sheetsOf } from '../../canvas/sheet-cache';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { itemName } from './scopes';

/** An animation playing on the background that it will be exported on. */
export function ItemCard({ item, options }: { item: ProjectAnimation; options: ExportOptions }) {
  const sheets = sheetsOf(useEditor());
  const t = useTranslate();
  const { keyframes, colorKey } = item.animation;
  const { sheet: key, source } = artKeysOf(item);
  const hasPixels = !['table', 'page'].includes(EXPORT_FORMATS[options.format].layout);
  const backdrop = hasPixels ? options.backdrop : 'transparent';
  // A colour key is always hidden. A background that was only guessed may stay.
  const unkeyed = backdrop === 'sheet' && !colorKey ? key : undefined;
  useEffect(() => (unkeyed ? sheets.hold(unkeyed) : undefined), [sheets, unkeyed]);
  const original = useEditorState(() => sheets.get(unkeyed ?? '')?.original);

  const size = scaledSize(largestOf(keyframes.map(roundRect)), options.scale);
  return (
    <li>
      <ClipTile
        keyframes={keyframes}
        sheet={source ? key : (original ?? key)}
        source={source}
        showsCell
        color={backdrop === 'color' ? options.color : undefined}
      />
      <span className="clip-caption">
        <strong className="ellipsis">{itemName(item)}</strong>
        <small>
          {t('library.summary', { count: keyframes.length, length: durationOf(keyframes).toFixed(2) })}
        </small>
        {hasPixels && <small>{t('export.size', { ...size })}</small>}
      </span>
    </li>
  );
}
