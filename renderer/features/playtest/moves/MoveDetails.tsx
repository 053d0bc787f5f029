import { quadOf } from '#shared/character/clips';
import { setLeader, setMove } from '#shared/character/edits';
import { usualMovement } from '#shared/character/guess/guess-moves';
import {
  chainTo,
  filesIn,
  isJump,
  moveNamed,
  MOVEMENTS,
  PLACES,
  type Look,
  type Move,
  type Movement,
} from '#shared/character/model';
import type { MessageKey } from '#shared/locales/message';
import { useTranslate } from '../../../core/hooks';
import { Select } from '../../../ui/Select';
import { DirectionFiles, LookSelect } from './looks';
import { NumberField } from './NumberField';
import { Labelled, Switch } from './parts';
import { useTable } from './table';

/** What few moves need. */
export function MoveDetails({ move, onChange }: { move: Move; onChange: (changes: Partial<Move>) => void }) {
  const t = useTranslate();
  const { cast, change } = useTable();
  const { view, moves } = cast.character;
  const { name, follows, where, look, leadsInto, movement, interruptible } = move;
  const label = (key: MessageKey) => t('moves.of', { control: { key }, owner: name });

  const leader = follows && (moveNamed(moves, follows)?.name ?? follows);
  const leaders = moves
    .filter((each) => each.name === leader || !chainTo(moves, each).includes(move))
    .map((each) => [each.name, each.name] as const);
  if (follows && !moveNamed(moves, follows)) leaders.push([follows, t('moves.missing', { name: follows })]);
  const kinds = MOVEMENTS.filter((kind) => view === 'side' || kind === movement?.kind || !isJump({ kind }));
  const setKind = (kind: Movement['kind'] | undefined) => {
    const keepsAmount = kind && movement && isJump(movement) === isJump({ kind });
    const { height } = quadOf(cast.character, cast.clips);
    onChange({ movement: keepsAmount ? { ...movement, kind } : kind && usualMovement(kind, height) });
  };
  const leadInto = (next: Look) => onChange({ leadsInto: filesIn(next).length > 0 ? next : undefined });

  return (
    <div className="moves-details">
      <Labelled text={t('moves.follows')}>
        <Select
          label={label('moves.follows')}
          value={leader}
          options={[[undefined, t('moves.none')], ...leaders]}
          onChange={(chosen) => change((character) => setLeader(character, name, chosen))}
        />
      </Labelled>
      {(view === 'side' || where === 'air') && (
        <Labelled text={t('moves.where')}>
          <Select
            label={label('moves.where')}
            value={where}
            options={PLACES.map((each) => [each, t(`moves.where.${each}`)])}
            onChange={(chosen) => onChange({ where: chosen })}
          />
        </Labelled>
      )}
      <Labelled text={t('moves.leadsInto')}>
        <LookSelect label={label('moves.leadsInto')} look={leadsInto} onChange={leadInto} />
      </Labelled>
      <Labelled text={t('moves.movement')}>
        <Select
          label={label('moves.movement')}
          value={movement?.kind}
          options={[
            [undefined, t('moves.none')],
            ...kinds.map((each) => [each, t(`moves.movement.${each}`)] as const),
          ]}
          onChange={setKind}
        />
        {movement && (
          <NumberField
            label={label(isJump(movement) ? 'moves.height' : 'moves.speed')}
            text={t(isJump(movement) ? 'moves.height' : 'moves.speed')}
            value={movement.amount}
            unit={isJump(movement) ? 'px' : 'px/s'}
            edit={(character, amount) => setMove(character, name, { movement: { ...movement, amount } })}
          />
        )}
      </Labelled>
      <Switch
        text={t('moves.interruptible')}
        label={label('moves.interruptible')}
        isOn={interruptible}
        onChange={(isOn) => onChange({ interruptible: isOn })}
      />
      <DirectionFiles owner={name} look={look} onChange={(chosen) => onChange({ look: chosen })} />
      {leadsInto && (
        <DirectionFiles
          owner={label('moves.leadsInto')}
          title={t('moves.leadsInto')}
          look={leadsInto}
          onChange={leadInto}
        />
      )}
    </div>
  );
}
