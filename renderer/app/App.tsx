import { useDeferredValue } from 'react';
import { useEditorState } from '../core/hooks';
import { SLOTS } from '../core/slots';
import { Guarded } from '../ui/Guarded';
import { loadedLater } from '../ui/loaded-later';
import { AllIn, TopOf, useIsFilled } from '../ui/slots';
import { Tooltip } from '../ui/Tooltip';
import { ArtFirst } from './ArtFirst';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Workbench } from './Workbench';
import './shell.css';

const ContextMenu = loadedLater(() => import('../ui/ContextMenu'));

export function App() {
  return (
    <>
      <Guarded>
        <Main />
      </Guarded>
      <AllIn slot={SLOTS.belowAll} />
      <Overlays />
      <Notices />
      <DropZone />
      <Tooltip />
    </>
  );
}

function Main() {
  const isCovered = useIsFilled(SLOTS.cover);
  // Deferred, so that the workbench is not rendered in the task that has just opened a file.
  const wasCovered = useDeferredValue(isCovered);
  return isCovered || wasCovered ? (
    <main className="workbench" aria-busy={!isCovered}>
      <TopOf slot={SLOTS.cover} />
    </main>
  ) : (
    <ArtFirst>
      <Workbench />
    </ArtFirst>
  );
}

function Overlays() {
  const { modals, contextMenu } = useEditorState(({ modals, contextMenu }) => ({ modals, contextMenu }));
  return (
    <>
      {modals}
      {contextMenu && <ContextMenu {...contextMenu} />}
    </>
  );
}
