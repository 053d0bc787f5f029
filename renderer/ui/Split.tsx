import type { ComponentProps, ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useEditor, useTranslate } from '../core/hooks';
import { Guarded } from './Guarded';

interface Props {
  id: string;
  isStacked?: boolean;
  /** The panes that are folded away. The rest have sizes of their own then, and the usual ones are kept. */
  without?: string;
  children: ReactNode;
}

/** Panels side by side or stacked, whose sizes come back at the next start. */
export function Split({ id, isStacked, without, children }: Props) {
  const editor = useEditor();
  const key = without ? `${id} without ${without}` : id;
  return (
    <Group
      orientation={isStacked ? 'vertical' : 'horizontal'}
      defaultLayout={editor.state.preferences.panels[key]}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction)
          editor.prefer({ panels: { ...editor.state.preferences.panels, [key]: layout } });
      }}
    >
      {children}
    </Group>
  );
}

/** One with a `defaultSize` keeps its size when the window is resized. */
export const Pane = ({ children, ...props }: ComponentProps<typeof Panel>) => (
  <Panel
    className="pane"
    groupResizeBehavior={typeof props.defaultSize === 'number' ? 'preserve-pixel-size' : undefined}
    {...props}
  >
    <Guarded>{children}</Guarded>
  </Panel>
);

export function Divider() {
  const t = useTranslate();
  return <Separator className="divider" aria-label={t('app.resize')} />;
}
