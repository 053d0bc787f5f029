import { useEffect, type ComponentType } from 'react';
import { create } from 'zustand';

export type LoadedLater<Props = object> = ComponentType<Props> & { load?(): Promise<void> };

/** Like React's `lazy`, without the 300 ms for which Suspense holds back what has already arrived. */
export function loadedLater<Props extends object>(
  importIt: () => Promise<{ default: ComponentType<Props> }>,
): LoadedLater<Props> {
  const useModule = create<{ default?: ComponentType<Props> }>(() => ({}));
  const load = () => importIt().then(useModule.setState);
  function Later(props: Props) {
    const { default: Loaded } = useModule();
    useEffect(() => void load(), []);
    return Loaded && <Loaded {...props} />;
  }
  return Object.assign(Later, { load });
}
