import { activeEngine } from '../../animation/active';
import { useEditorState, useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';

export function EngineButton() {
  const t = useTranslate();
  const dialect = useEditorState((state) => activeEngine(state).dialect);
  return (
    <CommandButton id="gameSettings" look="quiet">
      {t(`engine.${dialect}`)}
    </CommandButton>
  );
}
