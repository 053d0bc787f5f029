import { Activity, createContext, memo, use, type ComponentType } from 'react';
import { useEditorState } from '../core/hooks';
import { shownIn, type Slot } from '../core/slots';

/** Slots whose turn is later than this stay empty for now. */
export const TurnContext = createContext(Infinity);

function useShown(slot: Slot): { key: number; Content: ComponentType }[] {
  const all = useEditorState(slot.of);
  const shown = useEditorState((state) => shownIn(state, slot));
  return shown.map((content) => ({ key: all.indexOf(content), Content: content.component }));
}

export const useIsFilled = (slot: Slot): boolean =>
  useEditorState((state) => shownIn(state, slot).length > 0);

function inItsTurn(Contents: ComponentType<{ slot: Slot }>) {
  // So that a turn does not render again what earlier ones have brought.
  const Kept = memo(Contents);
  return function InItsTurn({ slot }: { slot: Slot }) {
    return use(TurnContext) >= slot.turn && <Kept slot={slot} />;
  };
}

export const AllIn = inItsTurn(function All({ slot }) {
  return useShown(slot).map(({ key, Content }) => <Content key={key} />);
});

/** Those beneath are only hidden, so that they keep their zoom and the like. */
export const TopOf = inItsTurn(function Top({ slot }) {
  return useShown(slot)
    .toReversed()
    .map(({ key, Content }, depth) => (
      <Activity key={key} mode={depth === 0 ? 'visible' : 'hidden'}>
        <Content />
      </Activity>
    ));
});
