import { useEditorState } from '../core/hooks';
import { Welcome } from '../features/welcome/Welcome';
import { Guarded } from '../ui/Guarded';
import { loadedLater } from '../ui/loaded-later';
import { Tooltip } from '../ui/Tooltip';
import { tabsOf } from '../workspace/documents';
import { hasFolder } from '../workspace/library';
import { DropZone } from './DropZone';
import { Notices } from './Notices';
import { Workbench } from './Workbench';
import './shell.css';

const DebugConsole = loadedLater(() => import('../features/console/DebugConsole'));
const ContextMenu = loadedLater(() => import('../ui/ContextMenu'));

export function App() {
  const isEmpty = useEditorState((state) => tabsOf(state).length === 0 && !hasFolder(state));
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
