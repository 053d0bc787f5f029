import { expect, test } from 'vitest';
import { readAnimation } from '../animation/read';
import { frameDataOf, frameDataSchema } from './frame-data';
import { checkShape } from './shape';

const [marked, bare] = readAnimation(`<Animation Name="Punch">
  <Keyframe OffsetX="8" OffsetY="0" SizeX="8" SizeY="8" Time="0.1" PivotX="4" PivotY="8" GroundY="8" MoveX="2.5" MoveY="-1">
    <Box Name="hit" X="1" Y="2" Width="3" Height="4" Damage="5" HitStop="0.1" Stun="0.25" Push="6"/>
    <Point Name="fist" X="7" Y="3"/>
    <Event Name="effect" Value="spark" Point="fist" Follow="true"/>
    <Event Name="step"/>
    <Cancel Into="kick" OnHit="true"/>
  </Keyframe>
  <Keyframe OffsetX="0" OffsetY="0" SizeX="8" SizeY="8" Time="0.1"><Other/></Keyframe>
</Animation>`).keyframes;

const DATA = {
  pivot: { x: 4, y: 8 },
  boxes: [{ name: 'hit', x: 1, y: 2, width: 3, height: 4, damage: 5, hitStop: 0.1, stun: 0.25, push: 6 }],
  points: [{ name: 'fist', x: 7, y: 3 }],
  events: [
    { name: 'effect', value: 'spark', point: 'fist', follows: true },
    { name: 'step', value: '' },
  ],
  moveX: 2.5,
  moveY: -1,
  cancels: [{ into: 'kick', onHit: true }],
};

test('a keyframe gives its marks as plain data, and the data gives them back', () => {
  expect(frameDataOf(marked)).toStrictEqual(DATA);
  expect(checkShape(JSON.parse(JSON.stringify(DATA)), frameDataSchema)).toStrictEqual(DATA);
  expect(frameDataOf(bare)).toStrictEqual({});
});

test('the error of scaling is not written', () => {
  expect(frameDataOf({ moveX: 0.1 * 3 })).toEqual({ moveX: 0.3 });
});

test('data that was edited may lack a blank text or have more keys, but a wrong part is named', () => {
  expect(checkShape({ events: [{ name: 'step', loud: 1 }], width: 9 }, frameDataSchema)).toStrictEqual({
    events: [{ name: 'step', value: '' }],
  });
  const { error } = frameDataSchema.safeParse({ points: [{ name: 'fist', x: '7', y: 3 }] });
  expect(error.issues[0].path).toEqual(['points', 0, 'x']);
});
