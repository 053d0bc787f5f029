import { Fault } from '#shared/basics/fault';
import { animationOf, ifAnimation, type Edit } from '#shared/editing/animation-document';
import { loadNotice } from '#shared/project/one-sheet';
import { documentOf, nameOf } from '#shared/project/project';
import { steadied, steadyClipOf, type SteadyGroup, type Subject } from '#shared/project/steady';
import type { SteadyPlan } from '#shared/sheet/requests';
import { editTogether } from '../../animation/editing';
import { nameSheet, sheetEdits } from '../../animation/naming-sheets';
import { openAnimations } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { notify } from '../../core/notices';
import { openDocuments } from '../../workspace/documents';
import { activeGame } from '../../workspace/library';
import { usesIn } from '../../workspace/source-uses';

export type GroupPlan = SteadyGroup & SteadyPlan;

/** Saves the baked sheets, and edits all the animations as one step. */
export async function applySteady(editor: Editor, plans: readonly GroupPlan[]): Promise<void> {
  const all = plans.flatMap(({ subjects }) => subjects);
  const documentFor = (subject: Subject) => {
    const document = documentOf(editor.state, subject);
    if (
      document &&
      JSON.stringify(steadyClipOf(animationOf(document))) === JSON.stringify(steadyClipOf(subject.animation))
    )
      return document;
    throw Fault.of('steady.stale', { name: nameOf(subject) });
  };
  await openAnimations(editor, all);
  all.forEach(documentFor);

  const edits = new Map<string, Edit>();
  for (const plan of plans) {
    const { image, subjects, baked, company } = plan;
    const saved = baked && (await editor.call('saveBakedSheet', { scratch: baked.scratch, beside: image }));
    for (const [clip, subject] of subjects.entries()) {
      const document = documentFor(subject);
      const named = saved ? await nameSheet(editor, document, saved) : undefined;
      edits.set(document.id, (animation) => steadied(animation, plan, clip, named));
    }
    if (!saved || !company) continue;
    const opened = await openDocuments(
      editor,
      company.followers.flatMap(({ path }) => path ?? []),
    );
    const followers = opened.flatMap((each) => ifAnimation(each) ?? []);
    for (const [id, change] of await sheetEdits(
      editor,
      followers.map((each) => [each, saved]),
    ))
      edits.set(id, change);
    notify(editor, loadNotice(saved, image, usesIn(editor.state, activeGame(editor.state))), 'warning');
  }
  editTogether(editor, 'step.steady', edits);
}
