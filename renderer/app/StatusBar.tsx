import { useEditor } from '../core/hooks';
import { SLOTS } from '../core/slots';
import { CommandButton } from '../ui/buttons';
import { describeFrameRate } from '../animation/frame-rate';
import { FoldButton } from '../ui/FoldButton';
import { JobProgress } from '../ui/JobProgress';
import { LiveText } from '../ui/LiveText';
import { AllIn } from '../ui/slots';

export function StatusBar() {
  const editor = useEditor();
  return (
    <footer className="status-bar">
      <FoldButton fold="timeline" />
      <AllIn slot={SLOTS.statusBar} />
      <span className="spacer" />
      <JobProgress />
      <LiveText className="status-rate" read={() => describeFrameRate(editor)} />
      <CommandButton id="shortcuts" />
    </footer>
  );
}
