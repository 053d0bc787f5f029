import { Link2 } from 'lucide-react';
import { runCommand } from '../../core/commands';
import { useEditor, useTranslate } from '../../core/hooks';
import { Banner } from '../../ui/Banner';
import { Button, CommandButton } from '../../ui/buttons';

/** In a corner of the preview. */
export const CompassSwitch = () => <CommandButton id="showCompass" className="compass-switch" />;

export function AllDirectionsBanner() {
  const editor = useEditor();
  const t = useTranslate();
  return (
    <Banner role="note" className="all-directions" icon={<Link2 />} text={t('directions.banner')}>
      <Button look="quiet" onClick={() => runCommand(editor, 'allDirections')}>
        {t('directions.onlyThis')}
      </Button>
    </Banner>
  );
}
