import { useRef, type ReactNode } from 'react';
import { Menu, Popover, type Key } from 'react-aria-components';
import type { Point } from '#shared/basics/geometry';

interface Props {
  at: Point;
  /** Which of its upper corners is at that point. */
  corner: 'start' | 'end';
  label: string;
  onClose: () => void;
  onAction?: (id: Key) => void;
  children: ReactNode;
}

export function MenuPopover({ at, corner, label, onClose, onAction, children }: Props) {
  const anchor = useRef<HTMLSpanElement>(null);
  return (
    <>
      <span ref={anchor} style={{ position: 'fixed', left: at.x, top: at.y }} />
      <Popover
        className="popover"
        triggerRef={anchor}
        placement={`bottom ${corner}`}
        offset={0}
        isOpen
        onOpenChange={() => onClose()}
        aria-label={label}
      >
        <Menu className="menu" aria-label={label} autoFocus onAction={onAction}>
          {children}
        </Menu>
      </Popover>
    </>
  );
}
