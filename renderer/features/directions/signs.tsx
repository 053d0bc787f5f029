import { Link2 } from 'lucide-react';
import { runCommand } from '../../core/commands';
import { useEditor, useTranslate } from '../../core/hooks';
import { Button, CommandButton } from '../../ui/buttons';

/** In a corner of the preview. */
export const CompassSwitch = () => <CommandButton id="showCompass" className="compass-switch" />;

export function AllDirectionsBanner() {
  const editor = useEditor();
  const t = useTranslate();
  return (
    <div className="banner all-directions" role="note">
      <Link2 />
      <p className="ellipsis">{t('directions.banner')}</p>
      <Button look="quiet" onClick={() => runCommand(editor, 'allDirections')}>
        {t('directions.onlyThis')}
      </Button>
    </div>
  );
}
