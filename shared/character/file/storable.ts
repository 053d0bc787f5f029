import { toFloat } from '../../animation/values';
import { clamp, type Rect } from '../../basics/geometry';
import { LIMITS } from '../../basics/limits';
import { CONTROLS, type Character } from '../model';

const held = (value: number, least = 0): number => clamp(value, least, LIMITS.characterValue);

function heldBox({ x, y, width, height }: Rect): Rect {
  const kept = (value: number) => toFloat(held(value, -LIMITS.characterValue));
  return { x: kept(x), y: kept(y), width: kept(width), height: kept(height) };
}

/** A drag, a guess from huge art, or older bindings may go past what a character's file can hold. */
export function storable(character: Character): Character {
  const { walkSpeed, runSpeed, jumpHeight, gravity, hurt, moves } = character;
  const controls = { ...character.controls };
  for (const name of CONTROLS) {
    const { speed } = controls[name];
    if (speed) controls[name] = { ...controls[name], speed: held(speed) };
  }
  return {
    ...character,
    walkSpeed: held(walkSpeed),
    runSpeed: held(runSpeed),
    jumpHeight: held(jumpHeight),
    gravity: held(gravity, 1),
    ...(hurt && { hurt: heldBox(hurt) }),
    controls,
    moves: moves
      .slice(0, LIMITS.moves)
      .map((move) =>
        move.movement
          ? { ...move, movement: { ...move.movement, amount: held(move.movement.amount) } }
          : move,
      ),
  };
}
