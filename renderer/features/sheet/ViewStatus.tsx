import { viewsOf } from '../../canvas/zooming';
import { useEditor } from '../../core/hooks';
import { LiveText } from '../../ui/LiveText';

/** The zoom, and the pixel under the pointer. */
export function ViewStatus() {
  const editor = useEditor();
  return <LiveText className="status-view" read={() => viewsOf(editor).get('sheet')?.status ?? ''} />;
}
