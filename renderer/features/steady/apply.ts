import type { Animation } from '#shared/animation/model';
import { Fault } from '#shared/basics/fault';
import { animationOf, type Edit } from '#shared/editing/animation-document';
import { documentOf, nameOf } from '#shared/project/project';
import { steadied, steadyClipOf, type SteadyPlan } from '#shared/project/steady';
import { editTogether } from '../../animation/editing';
import { openAnimations } from '../../animation/opening';
import type { Editor } from '../../core/editor';

const clipTextOf = (animation: Animation): string => JSON.stringify(steadyClipOf(animation));

/** Edits all the animations as one step. Those that need a baked sheet get it when they are saved. */
export async function applySteady(editor: Editor, plans: readonly SteadyPlan[]): Promise<void> {
  await openAnimations(
    editor,
    plans.flatMap(({ subjects }) => subjects),
  );
  const edits = new Map<string, Edit>();
  for (const plan of plans) {
    for (const [clip, subject] of plan.subjects.entries()) {
      const document = documentOf(editor.state, subject);
      if (!document || clipTextOf(animationOf(document)) !== clipTextOf(subject.animation))
        throw Fault.of('steady.stale', { name: nameOf(subject) });
      edits.set(document.id, (animation) => steadied(animation, plan, clip));
    }
  }
  editTogether(editor, 'step.steady', edits);
}
