import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/overlays.css';
import { createRoot } from 'react-dom/client';
import { App } from './shell/App';
import { EditorContext } from './editor/context';
import { startEditor } from './editor/start';

const editor = await startEditor(window.keyreel);
const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <EditorContext value={editor}>
      <App />
    </EditorContext>,
  );
}
