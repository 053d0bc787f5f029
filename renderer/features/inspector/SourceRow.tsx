import { artistLookupOf, isOnProduct } from '#shared/animation/baked';
import { fileNameOf } from '#shared/basics/paths';
import { awaitsBake } from '#shared/project/project';
import { activeDocument } from '../../animation/active';
import { shownIn } from '../../animation/art';
import { useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';

/** Where a baked animation's art comes from. Any other has no such row. */
export function SourceRow() {
  const t = useTranslate();
  const { path, isLost, isDue } = useEditorState((state) => {
    const document = activeDocument(state);
    const shown = document && shownIn(document);
    const status = shown && artistLookupOf(shown, shown.animation)?.status;
    return {
      path: shown && isOnProduct(shown.animation) ? shown.animation.bakedFrom?.path : undefined,
      isLost: status !== undefined && status !== 'found',
      isDue: shown !== undefined && awaitsBake(shown),
    };
  });
  if (path === undefined) return null;
  return (
    <>
      <span className="form-label">{t('source.label')}</span>
      <CommandButton id="chooseSource" look="text" panel="timeline" className="inspector-sheet">
        <span className="ellipsis">{fileNameOf(path)}</span>
      </CommandButton>
      {(isLost || isDue) && (
        <div className="inspector-note">
          <p>{t(isLost ? 'source.lost' : 'source.due')}</p>
        </div>
      )}
    </>
  );
}
