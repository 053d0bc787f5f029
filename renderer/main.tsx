import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/overlays.css';
import './ui/stage.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { EditorContext } from './core/hooks';
import { startEditor } from './app/start';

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
