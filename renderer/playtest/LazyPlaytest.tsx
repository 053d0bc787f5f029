import { lazy, Suspense } from 'react';

const PlaytestPanel = lazy(() => import('./PlaytestPanel'));

export const LazyPlaytest = () => (
  <Suspense fallback={<div className="stage" />}>
    <PlaytestPanel />
  </Suspense>
);
