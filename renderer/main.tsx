import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/overlays.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { EditorContext } from './editor/context';
import { startEditor } from './editor/start';

const editor = await startEditor(window.keyreel);
const container = document.getElementById('root');
if (container) {
  const root = createRoot(container);
  editor.unmount = () => root.unmount();
  root.render(
    <EditorContext value={editor}>
      <App />
    </EditorContext>,
  );
}
