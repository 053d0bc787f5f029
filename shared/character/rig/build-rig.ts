// From a character and its animations to what the rules play. What is missing gets a stand-in, or is left out.
import type { Frame } from '../../animation/model';
import { placeOf } from '../../animation/placement';
import { mirroredRect, wholeOf, type Point, type Rect } from '../../basics/geometry';
import { remembered } from '../../basics/remembered';
import { playableFile, quadOf, restingFile, restingFrame, type Clips } from '../clips';
import {
  CONTROLS,
  DIRECTIONS,
  isJump,
  JUMP,
  keysOfMove,
  lasts,
  moveNamed,
  type Character,
  type Look,
  type Move,
} from '../model';
import { rectOn, rigClip, rigEffects, type Rigging, type Timing } from './rig-clip';
import { filledFrom, firstOf, mirrorOf, rigRoles } from './rig-looks';
import { POINTING } from '../rules/facing';
import type { Aspect, Rig, RigClip, RigLook, RigMove } from '../rules/rig';
import { unitsOf, updatesIn, whole } from '../rules/units';

/** All that a character is made of. */
export interface Troupe {
  readonly character: Character;
  readonly clips: Clips;
  readonly effects: Clips;
}

export interface Staging extends Timing {
  /** Every keyframe is stretched over one quad with no pivot, as the unchanged game draws it. */
  readonly onOneQuad?: boolean;
}

class RigBuilder {
  private readonly rigged = new Map<string, RigClip>();
  private readonly rigging: Required<Pick<Rigging, 'placeOf'>> & Rigging;
  private readonly character: Character;
  private readonly second: number;

  constructor(
    private readonly troupe: Troupe,
    staging: Staging,
  ) {
    const { character, clips } = troupe;
    const quad = {
      ...quadOf(character, clips),
      ground: restingFrame(character, clips)?.ground,
      pivot: undefined,
    };
    this.character = character;
    this.second = Math.max(Math.round(staging.rate), 1);
    this.rigging = {
      ...staging,
      placeOf: staging.onOneQuad ? (frame: Frame) => placeOf({ ...frame, ...quad }) : placeOf,
      nameOfMove: (into) => this.nameOfMove(into),
    };
  }

  build(): Rig {
    const {
      view,
      controls,
      walkSpeed,
      runSpeed,
      gravity,
      pressMemory,
      health,
      roles: looks,
    } = this.character;
    const resting = restingFile(this.character, this.troupe.clips);
    const { crouch, ...roles } = rigRoles(this.character, (look) => this.look(look), resting);
    const speeds = CONTROLS.map((name) => [
      name,
      { ...controls[name], speed: this.speedOf(controls[name].speed ?? walkSpeed) },
    ]);
    return {
      view,
      second: this.second,
      runSpeed: this.speedOf(runSpeed),
      gravity: this.gravityOf(gravity),
      pressMemory: updatesIn(pressMemory, this.rigging.rate),
      health: this.look(looks.death).length > 0 ? Math.max(whole(health), 1) : Infinity,
      hurt: this.hurtBox(),
      controls: Object.fromEntries(speeds) as Rig['controls'],
      roles,
      hasFall: this.look(looks.fall).length > 0,
      moves: [...this.character.moves.flatMap((move) => this.move(move, roles.idle)), ...this.jump(crouch)],
      effects: this.effects(),
    };
  }

  /** Only those that the looks so far can start, since a game knows no others. */
  private effects(): Rig['effects'] {
    const keyframes = [...this.rigged.values()].flatMap((clip) => clip.keyframes);
    const paths = new Set(keyframes.flatMap(({ effects }) => effects.map(({ path }) => path)));
    return rigEffects(new Map([...this.troupe.effects].filter(([path]) => paths.has(path))), this.rigging);
  }

  private look(look: Look | undefined): RigLook {
    const aspectOf = (name: string | undefined, pointing: Point): Aspect[] => {
      const file = playableFile(this.troupe.clips, name);
      const clip = this.troupe.clips.get(file ?? '');
      if (file === undefined || !clip) return [];
      return [
        {
          pointing,
          mirrored: false,
          clip: remembered(this.rigged, file, () => rigClip(file, clip, this.rigging)),
        },
      ];
    };
    const own = filledFrom(
      DIRECTIONS.flatMap((direction) => aspectOf(look?.[direction], POINTING[direction])),
      aspectOf(look?.any, POINTING[this.character.facesLeft ? 'left' : 'right']),
    );
    return filledFrom(own, own.map(mirrorOf));
  }

  /** Without its animation a move still jumps, or travels at rest while it is held. */
  private move(move: Move, idle: RigLook): RigMove[] {
    const { moves, view } = this.character;
    const { name, trigger, where, follows, interruptible } = move;
    const movement = view === 'top' && isJump(move.movement) ? undefined : move.movement;
    const [own, next] = [this.look(move.look), this.look(move.leadsInto)];
    const look = firstOf(own, next, movement && lasts(move) && !isJump(movement) ? idle : []);
    if (look.length === 0 && !isJump(movement)) return [];
    return [
      {
        name,
        keys: keysOfMove(moves, move),
        trigger,
        where,
        follows: follows === undefined ? undefined : this.nameOfMove(follows),
        look,
        leadsInto: own.length > 0 && next.length > 0 ? next : undefined,
        movement: movement && {
          kind: look.length === 0 ? 'jump' : movement.kind,
          amount: isJump(movement) ? this.launchSpeedOf(movement.amount) : this.speedOf(movement.amount),
        },
        // It need not wait for the end of an idle that only stands in.
        interruptible: interruptible || look === idle,
      },
    ];
  }

  private jump(crouch: RigLook): RigMove[] {
    const { view, controls, jumpHeight } = this.character;
    const { keys, trigger } = controls.jump;
    const movement = {
      kind: crouch.length > 0 ? 'leap' : 'jump',
      amount: this.launchSpeedOf(jumpHeight),
    } as const;
    return view === 'top'
      ? []
      : [{ name: JUMP, keys, trigger, where: 'ground', look: crouch, movement, interruptible: false }];
  }

  private hurtBox(): Rect {
    const { character, clips } = this.troupe;
    const [file, frame] = [restingFile(character, clips), restingFrame(character, clips)];
    if (!frame) return { x: 0, y: 0, width: 0, height: 0 };
    const box = rectOn(frame, this.rigging.placeOf(frame), character.hurt ?? wholeOf(frame));
    const { idle, walk, run } = character.roles;
    const drawn = [idle, walk, run]
      .flatMap((look) => this.look(look))
      .find(({ clip, mirrored }) => clip.file === file && !mirrored);
    return (drawn ? drawn.pointing.x < 0 : character.facesLeft) ? mirroredRect(box) : box;
  }

  private nameOfMove(name: string): string {
    return moveNamed(this.character.moves, name)?.name ?? name.trim().toLowerCase();
  }

  private speedOf(pixelsASecond: number): number {
    return Math.round((unitsOf(pixelsASecond) * this.second) / this.rigging.rate);
  }

  private gravityOf(gravity: number): number {
    return Math.round((this.speedOf(gravity) * this.second) / this.rigging.rate);
  }

  private launchSpeedOf(height: number): number {
    return Math.round(Math.sqrt(2 * this.gravityOf(this.character.gravity) * unitsOf(height)));
  }
}

export const buildRig = (troupe: Troupe, staging: Staging): Rig => new RigBuilder(troupe, staging).build();
