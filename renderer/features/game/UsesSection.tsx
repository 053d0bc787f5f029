import { pathWithin } from '#shared/basics/paths';
import { describePlace, usesOf } from '#shared/project/uses';
import { activeDocument, activeSnapshot } from '../../animation/active';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { activeGame } from '../../workspace/library';
import { sourceUses } from '../../workspace/source-uses';
import './game.css';

export const MOST_PLACES = 20;

/** Where the game's source names the active animation. A project with no source has nothing to say. */
export function UsesSection() {
  const editor = useEditor();
  const t = useTranslate();
  const { path, name, root, found } = useEditorState((state) => {
    const game = activeGame(state);
    const hasSource = game && game.kind !== 'folder' && game.sources.length > 0;
    return {
      path: activeDocument(state)?.path,
      name: activeSnapshot(state)?.content.name,
      root: game?.root ?? '',
      found: hasSource ? sourceUses.of(state).byRoot.get(game.root) : undefined,
    };
  });
  if (!path || !found) return null;
  const uses = usesOf(found, path, name);
  return (
    <section className="inspector-section">
      <h3>{t('uses.title')}</h3>
      {!uses.some(({ by }) => by === 'path') && (
        <p className="uses-none muted">{t('uses.none', { path: pathWithin(root, path) })}</p>
      )}
      {uses.slice(0, MOST_PLACES).map((use, index) => (
        <div key={index} className="use">
          <Button
            look="link"
            data-tooltip={pathWithin(root, use.file)}
            onClick={() => void editor.call('reveal', { path: use.file })}
          >
            <span className="ellipsis">{describePlace(use)}</span>
          </Button>
          <span className="muted">{t(`uses.${use.by}`)}</span>
        </div>
      ))}
      {uses.length > MOST_PLACES && (
        <p className="muted">{t('uses.more', { count: uses.length - MOST_PLACES })}</p>
      )}
    </section>
  );
}
