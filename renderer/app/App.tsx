import { useEditorState } from '../core/hooks';
import { SLOTS } from '../core/slots';
import { Guarded } from '../ui/Guarded';
import { loadedLater } from '../ui/loaded-later';
import { AllIn, TopOf, useIsFilled } from '../ui/slots';
import { Tooltip } from '../ui/Tooltip';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Workbench } from './Workbench';
import './shell.css';

const ContextMenu = loadedLater(() => import('../ui/ContextMenu'));

export function App() {
  const isCovered = useIsFilled(SLOTS.cover);
  return (
    <>
      <Guarded>
        <main className="workbench">{isCovered ? <TopOf slot={SLOTS.cover} /> : <Workbench />}</main>
      </Guarded>
      <AllIn slot={SLOTS.belowAll} />
      <Overlays />
      <Notices />
      <DropZone />
      <Tooltip />
    </>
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
