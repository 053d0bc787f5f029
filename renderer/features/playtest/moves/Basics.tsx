import { Fragment, useState } from 'react';
import { patched } from '#shared/basics/patched';
import { setControl, setRole, setView } from '#shared/character/edits';
import {
  controlsIn,
  ROLES,
  rolesIn,
  VIEWS,
  type Character,
  type ControlName,
  type Look,
  type Role,
} from '#shared/character/model';
import { useTranslate } from '../../../core/hooks';
import { Select } from '../../../ui/Select';
import { KeysEditor } from './KeysEditor';
import { DirectionFiles, LookSelect, LookThumbnail } from './looks';
import { NumberField } from './NumberField';
import { Labelled, Opener, RowProblems, Switch } from './parts';
import { idOf, titleOf, useTable } from './table';

/** All that a character does with no move in hand. */
export function Basics() {
  const { cast } = useTable();
  return (
    <div className="moves-basics">
      <Roles />
      <div className="moves-controls">
        {controlsIn(cast.character.view).map((name) => (
          <ControlRow key={name} name={name} />
        ))}
      </div>
      <Figures />
    </div>
  );
}

function Roles() {
  const t = useTranslate();
  const { cast, change } = useTable();
  const { view, roles } = cast.character;
  const [opened, setOpened] = useState<Role>();
  const parts = ROLES.filter((role) => rolesIn(view).includes(role) || roles[role]).map(
    (name) => ({ kind: 'Role', name }) as const,
  );
  const setter = (role: Role) => (look: Look) => change((character) => setRole(character, role, look));
  return (
    <div className="moves-roles">
      {parts.map((part) => {
        const [role, owner] = [part.name, titleOf(part, t)];
        return (
          <Fragment key={role}>
            <div className="moves-row" data-part={idOf(part)}>
              <Opener
                label={t('moves.of', { control: { key: 'moves.byDirection' }, owner })}
                isOpen={opened === role}
                onChange={(isOpen) => setOpened(isOpen ? role : undefined)}
              />
              <LookThumbnail look={roles[role]} />
              <span className="moves-name">{owner}</span>
              <LookSelect
                label={t('moves.of', { control: { key: 'moves.animation' }, owner })}
                look={roles[role]}
                onChange={setter(role)}
              />
            </div>
            {opened === role && (
              <div className="moves-details">
                <DirectionFiles owner={owner} title={owner} look={roles[role]} onChange={setter(role)} />
              </div>
            )}
          </Fragment>
        );
      })}
      <RowProblems parts={parts} />
    </div>
  );
}

function ControlRow({ name }: { name: ControlName }) {
  const t = useTranslate();
  const { cast, change } = useTable();
  const [part, control] = [{ kind: 'Control', name } as const, cast.character.controls[name]];
  const owner = titleOf(part, t);
  // A speed of its own that is set to the walking speed goes with that from then on.
  const setSpeed = (character: Character, speed: number) =>
    setControl(character, name, { speed: speed === character.walkSpeed ? undefined : speed });
  return (
    <div className="moves-row">
      <span className="moves-name">{owner}</span>
      <KeysEditor
        part={part}
        value={control}
        onChange={(changes) => change((character) => setControl(character, name, changes))}
      />
      {control.speed !== undefined && (
        <NumberField
          label={t('moves.of', { control: { key: 'moves.speed' }, owner })}
          text={t('moves.speed')}
          value={control.speed}
          unit="px/s"
          edit={setSpeed}
        />
      )}
    </div>
  );
}

const FIGURES = [
  { name: 'walkSpeed', unit: 'px/s' },
  { name: 'runSpeed', unit: 'px/s' },
  { name: 'jumpHeight', unit: 'px', view: 'side' },
  { name: 'gravity', unit: 'px/s²', least: 1, view: 'side' },
  { name: 'pressMemory', unit: 's', notch: 0.01 },
  { name: 'health', least: 1 },
] as const;

function Figures() {
  const t = useTranslate();
  const { cast, change } = useTable();
  const { character } = cast;
  const toggle = (name: 'facesLeft' | 'crouchesToJump') => (
    <Switch
      text={t(`moves.${name}`)}
      isOn={character[name]}
      onChange={(isOn) => change((now) => patched(now, { [name]: isOn }))}
    />
  );
  return (
    <div className="moves-figures">
      {FIGURES.filter((each) => !('view' in each) || each.view === character.view).map(
        ({ name, ...more }) => (
          <NumberField
            key={name}
            text={t(`moves.${name}`)}
            {...more}
            label={t(`moves.${name}`)}
            value={character[name]}
            edit={(now, value) => patched(now, { [name]: value })}
          />
        ),
      )}
      {character.view === 'side' && toggle('crouchesToJump')}
      {toggle('facesLeft')}
      <Labelled text={t('moves.view')}>
        <Select
          label={t('moves.view')}
          value={character.view}
          options={VIEWS.map((each) => [each, t(`moves.view.${each}`)])}
          onChange={(view) => change((now) => setView(now, view))}
        />
      </Labelled>
    </div>
  );
}
