// The editor's own rules, telling what they show in the words of driver.cpp.
import { expect } from 'vitest';
import { mirroredRect } from '#shared/basics/geometry';
import { fileNameOf } from '#shared/basics/paths';
import { buildRig } from '#shared/character/rig/build-rig';
import { pixelsOf } from '#shared/character/rules/units';
import { timingOf } from '#shared/project/cast';
import { gameAround } from '#shared/project/project';
import { knownEngine } from '#shared/project/survey';
import { loadCast } from '../../electron/files/game/load-project';

/** As `keyreel play` loads it. */
export async function loadInEditor(folder) {
  const { project, cast } = await loadCast(folder);
  const timing = timingOf(project, cast);
  const engine = knownEngine(gameAround(project, folder));
  return { cast, rig: buildRig(cast, timing), rate: timing.rate, engine };
}

const floats = (...numbers) => numbers.map((number) => Math.fround(number) + 0);
const rect = ({ x, y, width, height }) => floats(x, y, width, height);
const inPixels = ({ x, y, width, height }) => floats(...[x, y, width, height].map(pixelsOf));
const spot = ({ x, y }) => floats(pixelsOf(x), pixelsOf(y));

function spriteOf(sprite) {
  const { clip, keyframe, mirrored, at } = sprite;
  const place = mirrored ? mirroredRect(keyframe.place) : keyframe.place;
  return {
    // The rules call an effect as its event does, and the header by its file.
    animation: sprite.cue ? fileNameOf(clip.file).toLowerCase() : clip.file,
    frame: keyframe.index,
    source: rect(keyframe.frame),
    target: rect({ ...place, x: pixelsOf(at.x) + place.x, y: pixelsOf(at.y) + place.y }),
    mirrored,
    pivot: spot(at),
    hits: keyframe.hits.map((box) => [box.name, inPixels(sprite.rectInWorld(box))]),
    points: [...keyframe.points].map(([name, point]) => [name, spot(sprite.pointInWorld(point))]).sort(),
  };
}

const inAnyOrder = (hits) => hits.map((hit) => JSON.stringify(hit)).sort();

export const shownByEditor = (actors, hits) => ({
  actors: actors.map((actor) => ({
    doing: actor.hand?.move.name ?? actor.role,
    x: pixelsOf(actor.body.at.x) + 0,
    y: pixelsOf(actor.body.at.y) + 0,
    facing: floats(actor.facing.x, actor.facing.y),
    isAtWall: false,
    isOnGround: actor.body.isOnGround,
    isStunned: actor.stun > 0,
    isDead: actor.isDead,
    isFinished: actor.pose.isFinished,
    health: Number.isFinite(actor.rig.health) ? Math.max(actor.rig.health - actor.damage, 0) : undefined,
    combo: actor.combo,
    sprites: actor.sprites.map(spriteOf),
    hurts: actor.hurtBoxes.map(inPixels),
    events: actor.events.map(({ name, value }) => [name, value]),
  })),
  hits: inAnyOrder(
    hits.map(({ attacker, target, box, area }) => [
      ...[actors.indexOf(attacker), actors.indexOf(target)],
      ...[box.name, box.damage, inPixels(area)],
    ]),
  ),
});

/** `isMortal` tells of each actor whether the editor counts its health. */
const shownByGame = ({ actors, hits }, isMortal) => ({
  actors: actors.map(({ sprites, hurts, events, ...actor }, place) => ({
    ...actor,
    health: isMortal(place) ? actor.health : undefined,
    sprites: sprites.map(({ animation, frame, source, target, mirrored, pivot, boxes, points }) => ({
      ...{ animation, frame, source, target, mirrored, pivot },
      hits: boxes.filter(({ hits }) => hits).map(({ name, area }) => [name, area]),
      // Of two with one name, the rules know the first.
      points: [...new Map(points.toReversed().map(({ name, at }) => [name, at]))].sort(),
    })),
    hurts: hurts.map(({ area }) => area),
    events: events.map(({ name, value }) => [name, value]),
  })),
  hits: inAnyOrder(hits.map(Object.values)),
});

/** It shows only the first update that differs. */
export async function expectSame(wanted, answers, about) {
  const answered = await Promise.all(answers);
  wanted.forEach((shown, update) => {
    const got = shownByGame(answered[update], (place) => shown.actors[place].health !== undefined);
    // Text is much quicker to compare.
    if (JSON.stringify(got) !== JSON.stringify(shown))
      expect(got, `${about}, update ${update}`).toEqual(shown);
  });
}
