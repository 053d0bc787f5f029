// In a small window, banners and notices come one at a time and on one line. This is what they share.
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import { useEditorState, useTranslate } from '../core/hooks';
import { Button, IconButton } from './buttons';
import { room } from './folding';
import { keepsMessagesBrief } from './room';

export const useIsCramped = (): boolean => useEditorState((state) => keepsMessagesBrief(room.of(state).size));

export function NextMessage({
  index,
  total,
  onClick,
}: {
  index: number;
  total: number;
  onClick: () => void;
}) {
  const t = useTranslate();
  if (total < 2) return null;
  const label = t('layout.nextMessage', { number: index + 1, total });
  return (
    <Button look="quiet" className="next-message" aria-label={label} data-tooltip={label} onClick={onClick}>
      {index + 1}/{total}
    </Button>
  );
}

export function WholeMessage({
  isWhole,
  onChange,
}: {
  isWhole: boolean;
  onChange: (isWhole: boolean) => void;
}) {
  const t = useTranslate();
  return (
    <IconButton
      className="whole-message"
      icon={isWhole ? ChevronsDownUp : ChevronsUpDown}
      label={t(isWhole ? 'layout.showLess' : 'layout.showAll')}
      aria-expanded={isWhole}
      onClick={() => onChange(!isWhole)}
    />
  );
}
