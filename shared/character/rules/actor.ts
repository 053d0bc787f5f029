import type { KeyframeEvent } from '../../animation/model';
import type { Point, Rect } from '../../basics/geometry';
import { isJump, lasts, type Role } from '../model';
import { Body } from './body';
import { isOver, isSteered, nextMove, stanceIn, type Hand, type Situation } from './choice';
import { Effects } from './effects';
import { nearest, POINTING, STILL, turned, type Facing } from './facing';
import { Intent, type Input, type Steering } from './intent';
import type { Rig, RigLook, RigMove } from './rig';
import { Sprite } from './sprite';
import { travel } from './travel';

/** An event, with the keyframe that it is on. */
export interface PoseEvent extends Pick<KeyframeEvent, 'name' | 'value'> {
  readonly file: string;
  readonly index: number;
}

/** All the hits that land on a character in one update. */
export interface Impact {
  readonly count: number;
  readonly damage: number;
  readonly stun: number;
  readonly push: Point;
  /** The way that they go. */
  readonly heading: Point;
}

/** One character in the world. The same rigs and keys always give the same updates. */
export class Actor {
  readonly pose = new Sprite();
  readonly effects = new Effects();
  readonly body: Body;
  facing: Facing;
  /** It has a move in hand, or else a role. */
  hand: Hand | undefined;
  role: Role = 'idle';
  /** The updates that are left of each. */
  hitStop = 0;
  stun = 0;
  damage = 0;
  /** The hits that it has taken without getting free. */
  combo = 0;
  /** It could have started any move in the last update. */
  wasFree = true;
  /** Those of the last update. */
  events: PoseEvent[] = [];

  private readonly intent = new Intent();
  private isJumping = false;

  constructor(
    public rig: Rig,
    at: Point = STILL,
    heading: Point = rig.view === 'top' ? POINTING.down : POINTING.right,
  ) {
    this.body = new Body(at);
    this.pose.at = at;
    this.facing = turned({ ...POINTING.right, side: 1 }, heading);
  }

  get isDead(): boolean {
    return this.damage >= this.rig.health;
  }

  get sprites(): Sprite[] {
    return [this.pose, ...this.effects.all];
  }

  get hurtBoxes(): Rect[] {
    const { pose } = this;
    if (this.isDead || !pose.keyframe) return [];
    return (
      pose.keyframe.hurts?.map((box) => pose.rectInWorld(box)) ?? [
        pose.rectInWorld(this.rig.hurt, this.facing.side < 0),
      ]
    );
  }

  /** All of an update that concerns no other actor. */
  act(input: Input, rig: Rig): void {
    if (rig !== this.rig) this.takeUp(rig);
    this.intent.record(input, rig);
    [this.events, this.wasFree] = [[], false];
    if (this.hitStop > 0) return void this.hitStop--;

    const steering = this.intent.steering(rig);
    this.advance(steering);
    this.choose(steering);
    this.intent.age();
    travel(this, steering);
    this.fire(this.sprites);
    this.effects.place(this.pose);
  }

  /** The hurt pose shows at once, so that it is what the hit-stop holds. */
  take({ count, damage, stun, push, heading }: Impact): void {
    this.combo = (this.stun > 0 ? this.combo : 0) + count;
    this.damage += damage;
    this.stun = stun;
    this.body.push = push;
    this.body.velocity = STILL;
    this.facing = turned(this.facing, { x: -heading.x, y: -heading.y });
    [this.hand, this.role, this.isJumping] = [undefined, this.isDead ? 'death' : 'hurt', false];
    this.begin();
    this.fire([this.pose]);
  }

  takeUp(rig: Rig): void {
    this.rig = rig;
    const { hand } = this;
    const move = rig.moves.find(({ name, look }) => name === hand?.move.name && look.length > 0);
    if (hand) [hand.move, hand.isGone] = [move ?? hand.move, !move];
    this.effects.takeUp(rig);
    if (this.pose.clip) this.turn();
  }

  private get look(): RigLook {
    const { hand } = this;
    return (hand?.isLedOn ? hand.move.leadsInto : undefined) ?? hand?.move.look ?? this.rig.roles[this.role];
  }

  private situation(steering: Steering): Situation {
    const { rig, intent, pose, hand } = this;
    return { rig, intent, steering, pose, hand, isOnGround: this.body.isOnGround };
  }

  private advance(steering: Steering): void {
    const { pose, hand } = this;
    this.stun = Math.max(this.stun - 1, 0);
    this.effects.advance();
    // An actor that has shown nothing yet begins with its first keyframe.
    if (!pose.clip) return this.begin();
    if (!hand) return pose.advance(true);

    const { move } = hand;
    const isIntro = move.leadsInto !== undefined && !hand.isLedOn;
    const isKept = lasts(move)
      ? !isJump(move.movement) && stanceIn(this.situation(steering)) === move
      : hand.isLedOn && this.intent.since(move) > 0;
    pose.advance(isKept && !isIntro);
    if (pose.hasEntered || pose.isFinished) this.jump(hand);
    if (isIntro && pose.isFinished) {
      hand.isLedOn = true;
      pose.restart();
      this.turn();
    }
  }

  private choose(steering: Steering): void {
    if (this.isDead || this.stun > 0) return this.play(this.isDead ? 'death' : 'hurt');
    const now = this.situation(steering);
    this.wasFree = isOver(now);
    const move = nextMove(now, this.wasFree);
    const kind = move?.movement?.kind;
    if (kind === 'left' || kind === 'right') this.facing = turned(this.facing, POINTING[kind]);
    else if (move || this.wasFree || (this.hand && isSteered(this.hand.move)))
      this.facing = turned(this.facing, steering);
    if (move) this.start(move);
    if (move ? move.look.length === 0 : this.wasFree) this.play(this.roleFor(steering));
    this.turn();
  }

  private start(move: RigMove): void {
    this.intent.spend(move);
    this.isJumping = false;
    this.hand = { move, since: this.intent.now, isLedOn: false, hasHit: false, hasJumped: false };
    if (move.movement?.kind === 'jump') this.jump(this.hand);
    this.begin();
  }

  private jump(hand: Hand): void {
    const { movement } = hand.move;
    if (hand.hasJumped || !movement || !isJump(movement)) return;
    hand.hasJumped = this.isJumping = true;
    this.body.launch(movement.amount);
  }

  private roleFor({ since, isRunning }: Steering): Role {
    const { body, pose, rig } = this;
    if (!body.isOnGround) return this.isJumping && (body.fallSpeed < 0 || !rig.hasFall) ? 'jump' : 'fall';
    // Walking on cuts a landing short after its first keyframe, so that the feet do not slide.
    const isLanding =
      !this.hand && this.role === 'land' && !pose.isFinished && (since === 0 || pose.keyframe?.id === 0);
    if (rig.roles.land.length > 0 && (body.hasLanded || isLanding)) return 'land';
    return since === 0 ? 'idle' : isRunning ? 'run' : 'walk';
  }

  /** A role that has the same look as the one before goes on where that was. */
  private play(role: Role): void {
    const goesOn = !this.hand && this.rig.roles[role] === this.look;
    [this.hand, this.role] = [undefined, role];
    if (!goesOn) this.begin();
  }

  private begin(): void {
    this.pose.restart();
    this.pose.struck.clear();
    this.effects.endFollowers();
    this.turn();
  }

  private turn(): void {
    const aspect = nearest(this.look, this.facing);
    if (aspect) this.pose.show(aspect.clip, aspect.mirrored);
  }

  /** The events of the keyframes that have just begun. An effect starts no other. */
  private fire(sprites: readonly Sprite[]): void {
    const { pose } = this;
    const started = pose.hasEntered ? this.effects.start(pose, this.facing, this.rig) : [];
    for (const { hasEntered, clip, keyframe } of [...sprites, ...started]) {
      if (!hasEntered || !clip || !keyframe) continue;
      for (const { name, value } of keyframe.events)
        this.events.push({ name, value, file: clip.file, index: keyframe.index });
    }
  }
}
