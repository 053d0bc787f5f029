import './ui/tokens.css';
import './ui/base.css';
import './ui/controls.css';
import './ui/overlays.css';
import './ui/stage.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { EditorContext } from './core/hooks';
import { startEditor } from './app/start';

startEditor(window.keyreel, (editor) => {
  const container = document.getElementById('root');
  if (!container) return;
  const root = createRoot(container);
  editor.unmount = () => root.unmount();
  flushSync(() =>
    root.render(
      <EditorContext value={editor}>
        <App />
      </EditorContext>,
    ),
  );
});
