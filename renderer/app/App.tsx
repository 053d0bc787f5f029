import { useEditorState } from '../core/hooks';
import { Guarded } from '../ui/Guarded';
import { loadedLater } from '../ui/loaded-later';
import { Tooltip } from '../ui/Tooltip';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Welcome } from '../features/welcome/Welcome';
import { Workbench } from './Workbench';
import './shell.css';

const DebugConsole = loadedLater(() => import('../features/console/DebugConsole'));
const ContextMenu = loadedLater(() => import('../ui/ContextMenu'));

export function App() {
  const isEmpty = useEditorState(
    ({ documents, libraryFolder }) => documents.length === 0 && libraryFolder === undefined,
  );
  const showsConsole = useEditorState((state) => state.showsConsole);
  return (
    <>
      <Guarded>{isEmpty ? <Welcome /> : <Workbench />}</Guarded>
      {showsConsole && <DebugConsole />}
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
