import { Ellipsis } from 'lucide-react';
import { use, useRef, type MouseEvent, type ReactNode } from 'react';
import { useEditor, useTranslate } from '../core/hooks';
import { IconButton } from './buttons';
import { useFitting } from './fitting';
import { loadedLater } from './loaded-later';
import { showModal } from './Modal';
import { TurnContext } from './slots';

const MoreMenu = loadedLater(() => import('./MoreMenu'));

interface Props {
  label: string;
  className?: string;
  /** What comes after the More button, such as Close. */
  end?: ReactNode;
  children: ReactNode;
}

/** One row of controls. Those in a `Spare` move to a menu when the row is too short. */
export function Toolbar({ label, className = '', end, children }: Props) {
  const editor = useEditor();
  const t = useTranslate();
  const ref = useRef<HTMLDivElement>(null);
  // A toolbar is as high when it is empty, so its controls can follow the first frame of the art.
  const isArtAlone = use(TurnContext) === 0;
  useFitting(ref, !isArtAlone);
  const showMore = ({ currentTarget }: MouseEvent) => {
    const at = currentTarget.getBoundingClientRect();
    const groups = [...(ref.current?.querySelectorAll<HTMLElement>('[data-moved]') ?? [])];
    void showModal(editor, (close) => <MoreMenu at={at} groups={groups} close={close} />);
  };
  return (
    <div ref={ref} className={`toolbar ${className}`} role="toolbar" aria-label={label}>
      {!isArtAlone && children}
      <IconButton
        className="more-button"
        icon={Ellipsis}
        label={t('layout.more')}
        aria-haspopup="menu"
        onClick={showMore}
      />
      {end}
    </div>
  );
}

/** Controls that leave their row together. The group with the lowest `rank`, the least used, leaves first. */
export const Spare = ({ rank, children }: { rank: number; children: ReactNode }) => (
  <div className="spare" data-spare={rank}>
    {children}
  </div>
);
