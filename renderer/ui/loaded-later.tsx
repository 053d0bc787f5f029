import { useEffect, type ComponentType } from 'react';
import { create } from 'zustand';

/** Like React's `lazy`, without the 300 ms for which Suspense holds back what has already arrived. */
export function loadedLater<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  const useModule = create<{ default?: ComponentType<Props> }>(() => ({}));
  return function LoadedLater(props: Props) {
    const { default: Loaded } = useModule();
    useEffect(() => void load().then(useModule.setState), []);
    return Loaded && <Loaded {...props} />;
  };
}
