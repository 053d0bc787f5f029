// Showing and choosing the animation of a role or move.
import { useState } from 'react';
import { shallow } from 'zustand/shallow';
import { stemOf } from '#shared/basics/paths';
import { remembered } from '#shared/basics/remembered';
import { playableFile } from '#shared/character/clips';
import { turnaroundsOf, type Turnaround } from '#shared/character/guess/directions';
import { withFile } from '#shared/character/edits';
import { DIRECTIONS, filesIn, type Look } from '#shared/character/model';
import type { Cast } from '#shared/project/cast';
import { artKeysOf } from '../../../animation/art';
import { openFiles } from '../../../animation/opening';
import { movesRequest } from '../../../animation/remedies';
import { Thumbnail } from '../../../canvas/Thumbnail';
import { useEditor, useTranslate } from '../../../core/hooks';
import { Button } from '../../../ui/buttons';
import { Select } from '../../../ui/Select';
import { playtesting } from '../entering';
import { Labelled } from './parts';
import { useTable } from './table';

const turnarounds = new WeakMap<Cast, Turnaround[]>();

const turnaroundsIn = (cast: Cast): Turnaround[] =>
  remembered(turnarounds, cast, () => turnaroundsOf([...cast.clips.keys()], cast.character.view));

/** An untitled animation has no file to be named after. */
const nameOfFile = ({ clips }: Cast, file: string): string => stemOf(file) || (clips.get(file)?.name ?? '');

export function nameOfLook(cast: Cast, look: Look): string {
  const files = filesIn(look);
  const whole = files.length > 1 && turnaroundsIn(cast).find((each) => shallow(each.look, look));
  return whole ? whole.name : files.map((file) => nameOfFile(cast, file)).join(' + ');
}

interface LookProps {
  look: Look | undefined;
  onChange: (look: Look) => void;
}

const NO_LOOK: Look = {};

/** An animation that has directions is one choice. */
export function LookSelect({ label, look = NO_LOOK, onChange }: LookProps & { label: string }) {
  const t = useTranslate();
  const { cast } = useTable();
  const offered = [NO_LOOK, ...turnaroundsIn(cast).map((each) => each.look)];
  const chosen = offered.find((each) => shallow(each, look));
  const describe = (each: Look) => {
    const [name, files] = [nameOfLook(cast, each), filesIn(each)];
    if (files.length === 0) return t('moves.none');
    if (!files.some((file) => cast.clips.has(playableFile(cast.clips, file) ?? file)))
      return t('moves.missing', { name });
    return files.length > 1 && offered.includes(each)
      ? t('moves.turnaround', { name, number: files.length })
      : name;
  };
  const options = (chosen ? offered : [...offered, look]).map((each) => [each, describe(each)] as const);
  return <Select label={label} value={chosen ?? look} options={options} onChange={onChange} />;
}

export function DirectionFiles({
  owner,
  title,
  look = NO_LOOK,
  onChange,
}: LookProps & { owner: string; title?: string }) {
  const t = useTranslate();
  const { cast } = useTable();
  const directions = (['any', ...DIRECTIONS] as const).filter(
    (each) => cast.character.view === 'top' || ['any', 'left', 'right'].includes(each) || each in look,
  );
  const optionsFor = (file: string | undefined) => [
    [undefined, t('moves.none')] as const,
    ...[...new Set([...cast.clips.keys(), file ?? []].flat())].map(
      (each) => [each, nameOfFile(cast, each)] as const,
    ),
  ];
  return (
    <div
      className="moves-directions"
      role="group"
      aria-label={t('moves.of', { control: { key: 'moves.byDirection' }, owner })}
    >
      <span>{title ?? t('moves.byDirection')}</span>
      {directions.map((direction) => (
        <Labelled key={direction} text={t(`moves.direction.${direction}`)}>
          <Select
            label={t('moves.of', { control: { key: `moves.direction.${direction}` }, owner })}
            value={look[direction]}
            options={optionsFor(look[direction])}
            onChange={(file) => onChange(withFile(look, direction, file))}
          />
        </Labelled>
      ))}
    </div>
  );
}

/** It plays under the pointer, and a click opens the animation while the stage goes on. */
export function LookThumbnail({ look = NO_LOOK }: { look: Look | undefined }) {
  const editor = useEditor();
  const t = useTranslate();
  const { cast } = useTable();
  const [isHovered, setHovered] = useState(false);
  const [file] = [look.any, look.down, ...filesIn(look)].flatMap(
    (each) => playableFile(cast.clips, each) ?? [],
  );
  const member = file === undefined ? undefined : cast.members.get(file);
  if (file === undefined || !member) return <span className="moves-thumbnail" />;

  const open = () => {
    // With no editor around it, the stage first goes into one.
    if (playtesting.of(editor.state).place === 'alone') {
      playtesting.set(editor, { place: 'docked' });
      movesRequest.set(editor, { isWaiting: true });
    }
    if (member.path) void openFiles(editor, [member.path]);
  };
  const { sheet, source } = artKeysOf(member);
  const label = t('moves.open', { name: nameOfFile(cast, file) });
  return (
    <Button
      look="icon"
      className="moves-thumbnail"
      aria-label={label}
      data-tooltip={label}
      onClick={open}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      <Thumbnail keyframes={member.animation.keyframes} sheet={sheet} source={source} isPlaying={isHovered} />
    </Button>
  );
}
