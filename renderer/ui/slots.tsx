import { Activity, type ComponentType } from 'react';
import { useEditorState } from '../core/hooks';
import { shownIn, type Slot } from '../core/slots';

function useShown(slot: Slot): { key: number; Content: ComponentType }[] {
  const all = useEditorState(slot.of);
  const shown = useEditorState((state) => shownIn(state, slot));
  return shown.map((content) => ({ key: all.indexOf(content), Content: content.component }));
}

export const useIsFilled = (slot: Slot): boolean =>
  useEditorState((state) => shownIn(state, slot).length > 0);

export function AllIn({ slot }: { slot: Slot }) {
  return useShown(slot).map(({ key, Content }) => <Content key={key} />);
}

/** Those beneath are only hidden, so that they keep their zoom and the like. */
export function TopOf({ slot }: { slot: Slot }) {
  return useShown(slot)
    .toReversed()
    .map(({ key, Content }, depth) => (
      <Activity key={key} mode={depth === 0 ? 'visible' : 'hidden'}>
        <Content />
      </Activity>
    ));
}
