// Working out what steadying would do, and doing it.
import { setProperties, setTexture } from '#shared/animation/edits';
import type { Animation } from '#shared/animation/model';
import { animationOf, type Edit } from '#shared/editing/document';
import { Fault } from '#shared/basics/fault';
import { rectOf } from '#shared/basics/geometry';
import { applyPlacements } from '#shared/sheet/placement';
import type { SteadyPlan } from '#shared/sheet/requests';
import type { Anchor, Clip } from '#shared/sheet/steady/result';
import { editTogether } from '../../animation/editing';
import type { Editor } from '../../core/editor';
import { documentOf, nameOf, openUsers } from '../../animation/sheet-users';
import { foundSheet, nameSheet } from '../../animation/sheets';
import type { Subject } from './scope';

/** Animations are made one size with those that share their sheet and key colour. */
export interface GroupPlan extends SteadyPlan {
  readonly image: string;
  readonly subjects: readonly Subject[];
}

const clipOf = ({ keyframes }: Pick<Animation, 'keyframes'>): Clip[number][] =>
  keyframes.map((keyframe) => ({ ...rectOf(keyframe), id: keyframe.id, pivot: keyframe.pivot }));

export async function planSteady(editor: Editor, job: string, all: readonly Subject[], anchor: Anchor) {
  const plans: GroupPlan[] = [];
  const groups = Map.groupBy(all, (each) => `${each.animation.colorKey} ${foundSheet(each)?.path}`);
  for (const subjects of groups.values()) {
    const [image = '', key] = [foundSheet(subjects[0])?.path, subjects[0]?.animation.colorKey];
    const plan = await editor.call('steadyOnImage', { job, image, key, clips: subjects.map(clipOf), anchor });
    plans.push({ ...plan, image, subjects });
  }
  return plans;
}

export const changesNothing = ({ subjects, placements, baked }: GroupPlan): boolean =>
  !baked &&
  subjects.every(({ animation }, clip) => applyPlacements(animation, placements[clip] ?? []) === animation);

/** Saves the baked sheets, and edits all the animations as one step. */
export async function applySteady(editor: Editor, plans: readonly GroupPlan[]): Promise<void> {
  const all = plans.flatMap(({ subjects }) => subjects);
  const documentFor = (subject: Subject) => {
    const document = documentOf(editor.state, subject);
    if (
      document &&
      JSON.stringify(clipOf(animationOf(document))) === JSON.stringify(clipOf(subject.animation))
    )
      return document;
    throw Fault.of('steady.stale', { name: nameOf(subject) });
  };
  await openUsers(editor, all);
  all.forEach(documentFor);

  const edits = new Map<string, Edit>();
  for (const { image, subjects, placements, baked } of plans) {
    const saved = baked && (await editor.call('saveBakedSheet', { scratch: baked.scratch, beside: image }));
    for (const [clip, subject] of subjects.entries()) {
      const document = documentFor(subject);
      const named = saved ? await nameSheet(editor, document, saved) : undefined;
      edits.set(document.id, (animation) => {
        const placed = applyPlacements(animation, placements[clip] ?? []);
        if (!named) return placed;
        return setTexture(setProperties(placed, { colorKey: baked?.key }), named.texturePath, named.sheet);
      });
    }
  }
  editTogether(editor, 'step.steady', edits);
}
