import type { Feature } from '../../core/feature';
import { SLOTS } from '../../core/slots';
import type { EditorState } from '../../core/state';
import { loadedLater } from '../../ui/loaded-later';
import { lastWords } from '../../workspace/closing';
import { debugging, mirrorLog, reportLeaks } from './debugging';

const showsConsole = (state: EditorState) => debugging.of(state).showsConsole;

/** The debug console, and the report of leaks at the exit. */
export const consoleFeature = {
  commands: {
    showConsole: {
      run: (editor) => debugging.set(editor, { isOn: true, showsConsole: !showsConsole(editor.state) }),
      isChecked: showsConsole,
    },
  },
  panels: [
    { slot: SLOTS.belowAll, component: loadedLater(() => import('./DebugConsole')), shows: showsConsole },
  ],
  start(editor, { isDebugging }) {
    debugging.set(editor, { isOn: isDebugging, showsConsole: isDebugging });
    mirrorLog(editor);
    lastWords.add(editor, () => reportLeaks(editor));
  },
} satisfies Feature;
