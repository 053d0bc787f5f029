import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  icon?: LucideIcon;
  title?: string;
  body: string;
  /** The buttons for what to do next. */
  children?: ReactNode;
}

export const EmptyState = ({ icon: Icon, title, body, children }: Props) => (
  <div className="empty-state">
    {Icon && <Icon />}
    {title && <h2>{title}</h2>}
    <p>{body}</p>
    {children && <div className="actions">{children}</div>}
  </div>
);
