import { fileNameOf } from '#shared/basics/paths';
import { activeSnapshot } from '../../animation/active';
import { activeOrigin } from '../../animation/origins';
import { useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';

/** Where an imported animation came from. */
export default function OriginRow() {
  const t = useTranslate();
  const { name, isLost } = useEditorState((state) => {
    const known = activeOrigin(state);
    const path = known?.path ?? activeSnapshot(state)?.content.origin?.path;
    return { name: fileNameOf(path ?? ''), isLost: known !== undefined && !known.path };
  });
  return (
    <>
      <span className="form-label">{t('again.from')}</span>
      <CommandButton id="reviewImport" look="text" panel="timeline" className="inspector-sheet">
        <span className="ellipsis">{name}</span>
      </CommandButton>
      {isLost && (
        <div className="inspector-note">
          <p>{t('again.notFound', { name })}</p>
          <CommandButton id="forgetImport" look="link" />
        </div>
      )}
    </>
  );
}
