import { useRef, type ReactNode } from 'react';
import { Menu, Popover, type Key } from 'react-aria-components';
import type { Point, Size } from '#shared/basics/geometry';

interface Props {
  /** A point, or a button that it stands under or over. */
  at: Point & Partial<Size>;
  /** The side on which the two line up. */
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
      <span
        ref={anchor}
        style={{ position: 'fixed', left: at.x, top: at.y, width: at.width, height: at.height }}
      />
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
