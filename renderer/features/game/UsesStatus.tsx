import { Code } from 'lucide-react';
import { describePlace } from '#shared/project/uses';
import { activeDocument } from '../../animation/active';
import { useEditorState, useTranslate } from '../../core/hooks';
import { usesOfFile } from '../../workspace/source-uses';
import { MOST_PLACES } from './UsesSection';

/** The first place in the source that names the active animation. The inspector lists them all. */
export function UsesStatus() {
  const t = useTranslate();
  const places = useEditorState((state) => {
    const path = activeDocument(state)?.path;
    return path ? usesOfFile(state, path).map(describePlace) : [];
  });
  if (places.length === 0) return null;
  return (
    <span
      className="uses-status ellipsis"
      data-tooltip={`${t('uses.title')}: ${places.slice(0, MOST_PLACES).join(', ')}`}
    >
      <Code />
      {places[0]}
      {places.length > 1 && ` +${places.length - 1}`}
    </span>
  );
}
