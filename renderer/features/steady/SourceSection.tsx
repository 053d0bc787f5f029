import { artistLookupOf, isOnProduct } from '#shared/animation/baked';
import { fileNameOf } from '#shared/basics/paths';
import { animationOf } from '#shared/editing/animation-document';
import { activeDocument } from '../../animation/active';
import { awaitsBake, shownIn } from '../../animation/art';
import { useEditorState, useTranslate } from '../../core/hooks';
import type { EditorState } from '../../core/state';
import { CommandButton } from '../../ui/buttons';

export function isBaked(state: EditorState): boolean {
  const document = activeDocument(state);
  return document !== undefined && isOnProduct(animationOf(document));
}

/** Where a baked animation's art comes from. */
export function SourceSection() {
  const t = useTranslate();
  const { path, isLost, isDue } = useEditorState((state) => {
    const document = activeDocument(state);
    const shown = document && shownIn(document);
    const status = shown && artistLookupOf(shown, shown.animation)?.status;
    return {
      path: shown?.animation.bakedFrom?.path ?? '',
      isLost: status !== undefined && status !== 'found',
      isDue: shown !== undefined && awaitsBake(shown),
    };
  });
  return (
    <section className="inspector-section">
      <div className="form">
        <span className="form-label">{t('source.label')}</span>
        <CommandButton id="chooseSource" look="text" panel="timeline" className="inspector-sheet">
          <span className="ellipsis">{fileNameOf(path)}</span>
        </CommandButton>
        {(isLost || isDue) && (
          <div className="inspector-note">
            <p>{t(isLost ? 'source.lost' : 'source.due')}</p>
          </div>
        )}
      </div>
    </section>
  );
}
