import { artKeysOf, lookInGame } from '../../animation/art';
import { sheetsOf } from '../../canvas/sheet-cache';
import { focusPanel } from '../../core/focus';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { OneTimeNotice } from '../../ui/OneTimeNotice';
import type { Session } from './session';
import { useSessionState } from './use-session';

/** Says why a character that is cut out in the editor stands in a box on the stage. */
export function ColorKeyNotice({ session }: { session: Session }) {
  const editor = useEditor();
  const t = useTranslate();
  const knowsPivots = useSessionState(session, (state) => state.knowsPivots);
  const sheetKeys = useSessionState(session, (state) =>
    [...state.cast.members.values()]
      .filter(({ animation }) => lookInGame(animation, state.knowsPivots) === 'original')
      .map((each) => artKeysOf(each).sheet),
  );
  const hasBackground = useEditorState(() =>
    sheetKeys.some((key = '') => {
      const sheet = sheetsOf(editor).get(key);
      return sheet?.keyed !== sheet?.original;
    }),
  );
  if (!hasBackground) return null;
  return (
    <OneTimeNotice flag="hasReadColorKeyNotice" onRead={() => focusPanel(editor, 'playtest')}>
      {t(knowsPivots ? 'playtest.noColorKeyNotice' : 'playtest.colorKeyNotice')}
    </OneTimeNotice>
  );
}
