import { FlipVertical2 } from 'lucide-react';
import { useEffect, useState, type KeyboardEvent } from 'react';
import { fileNameOf } from '#shared/basics/paths';
import { DIRECTIONS } from '#shared/character/model';
import { lastAlike } from '#shared/directions/carry';
import { Schedule } from '#shared/engine/schedule';
import { activeKeyframes } from '../../animation/active';
import { sheetsOf } from '../../canvas/sheet-cache';
import { Surface } from '../../canvas/Surface';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { Button, CommandButton } from '../../ui/buttons';
import { Spare, Toolbar } from '../../ui/Toolbar';
import { openDirection } from './commands';
import { CompassPainter } from './compass-painter';
import { activeMove, hasSeveralFiles } from './move';
import { sightsIn, type Sight } from './sights';

export default function CompassPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const [painter] = useState(() => new CompassPainter(editor));
  const isOfSeveral = useEditorState(hasSeveralFiles);
  const bearings = useEditorState((state) => activeMove(state)?.bearings ?? []);
  const sheets = useEditorState((state) => sightsIn(state).flatMap(({ art }) => art.sheet ?? []));
  useEffect(() => {
    const releases = sheets.map((key) => sheetsOf(editor).hold(key));
    return () => releases.forEach((release) => release());
  }, [editor, sheets]);

  const onKeyDown = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    const bearing = bearings.find(({ direction }) => `arrow${direction}` === key.toLowerCase());
    if (bearing && !ctrlKey && !metaKey && !altKey) void openDirection(editor, bearing.path);
  };
  return (
    <section className="stage">
      <Toolbar label={t('directions.compass')} end={<CommandButton id="showCompass" />}>
        {isOfSeveral && (
          <Spare rank={2}>
            <CommandButton id="allDirections" look="quiet" />
          </Spare>
        )}
        {isOfSeveral && (
          <Spare rank={1}>
            <CommandButton id="copyToDirections" />
          </Spare>
        )}
        <span className="spacer" />
      </Toolbar>
      <div className="stage-canvas compass" onKeyDown={onKeyDown}>
        <Surface painter={painter} panel="preview" label={t('directions.compass')} />
        {DIRECTIONS.map((direction) => (
          <Tile key={direction} direction={direction} />
        ))}
      </div>
    </section>
  );
}

/** Its length or its number of keyframes, where that is not the open direction's. */
function driftOf(
  state: EditorState,
  { clip: { keyframes }, isMirrored, isStandIn }: Sight,
): string | undefined {
  const open = activeKeyframes(state);
  if (isMirrored || isStandIn) return undefined;
  if (!lastAlike(keyframes, open))
    return state.translate('directions.length', {
      length: Number(Schedule.of(keyframes).duration.toFixed(3)),
    });
  return keyframes.length === open.length
    ? undefined
    : state.translate('directions.count', { count: keyframes.length });
}

/** The button over one direction's picture. */
function Tile({ direction }: { direction: (typeof DIRECTIONS)[number] }) {
  const editor = useEditor();
  const t = useTranslate();
  const { path, area, isLit, isMirrored, isStandIn, drift } = useEditorState((state) => {
    const sight = sightsIn(state).find((each) => each.direction === direction);
    const { path, area, isLit, isMirrored, isStandIn } = sight ?? {};
    return { path, area, isLit, isMirrored, isStandIn, drift: sight && driftOf(state, sight) };
  });
  if (!path || !area) return null;
  const kind = isStandIn ? 'standIn' : isMirrored ? 'mirrored' : 'own';
  const title = t(`directions.tile.${kind}`, {
    way: { key: `directions.${direction}` },
    name: fileNameOf(path),
  });
  const label = drift ? t('directions.tile.drifted', { title, drift }) : title;
  const share = (value: number) => `${value * 100}%`;
  return (
    <Button
      look="quiet"
      className="compass-tile"
      style={{
        left: share(area.x),
        top: share(area.y),
        right: share(1 - area.x - area.width),
        bottom: share(1 - area.y - area.height),
      }}
      aria-label={label}
      aria-current={isLit}
      data-tooltip={label}
      onClick={() => void openDirection(editor, path)}
    >
      {isMirrored && <FlipVertical2 />}
      {drift && <span>{drift}</span>}
    </Button>
  );
}
