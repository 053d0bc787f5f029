// Giving a baked animation another source, as when the artist's sheet has been moved or renamed.
import { artistSheetOf, bakedAgain } from '#shared/animation/baked';
import { setProperties } from '#shared/animation/edits';
import { foundSheet } from '#shared/animation/sheet-lookup';
import { Fault } from '#shared/basics/fault';
import { animationOf, type Edit } from '#shared/editing/animation-document';
import { allAnimations } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { editTogether } from '../../animation/editing';
import { openTogether } from '../../animation/opening';
import type { Editor } from '../../core/editor';
import { readEverything } from '../../workspace/surveys';

export async function chooseSource(editor: Editor): Promise<void> {
  const document = activeDocument(editor.state);
  const image = document && (await editor.call('chooseImage', { near: document.path }));
  if (!document || !image) return;
  if (image === foundSheet(document)?.path) throw Fault.of('source.isProduct', {}, { file: image });

  // A source that was lost is found again for all that lost it, and their product is still right.
  const animation = animationOf(document);
  const wasLost = !artistSheetOf(document, animation);
  if (wasLost) await readEverything(editor);
  const alike = allAnimations(editor.state).filter(
    (other) =>
      wasLost &&
      other.animation.bakedFrom?.path === animation.bakedFrom?.path &&
      foundSheet(other)?.path === foundSheet(document)?.path &&
      !artistSheetOf(other, other.animation),
  );
  const edits = new Map<string, Edit>();
  const opened = await openTogether(
    editor,
    [document, ...alike].flatMap(({ path }) => path ?? []),
  );
  for (const { id, path: file } of opened) {
    const { texturePath: path } = await editor.call('nameSheet', { file, image, present: '' });
    edits.set(id, (each) => {
      const named = setProperties(each, { bakedFrom: { ...each.bakedFrom, path } });
      return wasLost ? named : bakedAgain(named);
    });
  }
  editTogether(editor, 'step.setSource', edits);
}
