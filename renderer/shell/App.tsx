import { lazy, Suspense } from 'react';
import { useEditorState } from '../editor/context';
import { Guarded } from '../ui/Guarded';
import { Tooltip } from '../ui/Tooltip';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Welcome } from './Welcome';
import { Workbench } from './Workbench';
import './shell.css';

const DebugConsole = lazy(() => import('../console/DebugConsole'));
const ContextMenu = lazy(() => import('../ui/ContextMenu'));

export function App() {
  const isEmpty = useEditorState(
    ({ documents, libraryFolder }) => documents.length === 0 && libraryFolder === undefined,
  );
  const showsConsole = useEditorState((state) => state.showsConsole);
  return (
    <>
      <Guarded>{isEmpty ? <Welcome /> : <Workbench />}</Guarded>
      <Suspense>{showsConsole && <DebugConsole />}</Suspense>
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
      <Suspense>{contextMenu && <ContextMenu {...contextMenu} />}</Suspense>
    </>
  );
}
