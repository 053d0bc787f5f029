import type { ComponentProps, ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { useEditor, useTranslate } from '../core/hooks';
import { Guarded } from './Guarded';

/** Panels side by side or stacked, whose sizes come back at the next start. */
export function Split({ id, isStacked, children }: { id: string; isStacked?: boolean; children: ReactNode }) {
  const editor = useEditor();
  return (
    <Group
      orientation={isStacked ? 'vertical' : 'horizontal'}
      defaultLayout={editor.state.preferences.panels[id]}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction)
          editor.prefer({ panels: { ...editor.state.preferences.panels, [id]: layout } });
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
