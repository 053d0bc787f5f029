import { Film } from 'lucide-react';
import { useTranslate } from '../../core/hooks';
import { CommandButton } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';

export function NoDocument() {
  const t = useTranslate();
  return (
    <div className="stage">
      <EmptyState icon={Film} title={t('library.pickTitle')} body={t('library.pickBody')}>
        <CommandButton id="new" look="primary" />
        <CommandButton id="open" look="text" />
      </EmptyState>
    </div>
  );
}
