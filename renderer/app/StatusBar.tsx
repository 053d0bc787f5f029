import { Check } from 'lucide-react';
import { listedProblems } from '../animation/problems';
import { useEditor, useEditorState, useTranslate } from '../core/hooks';
import { runCommand } from '../core/run';
import { Button, CommandButton } from '../ui/buttons';
import { describeFrameRate } from '../ui/frame-rate';
import { JobProgress } from '../ui/JobProgress';
import { LiveText } from '../ui/LiveText';
import { SeverityIcon, worstOf } from '../ui/SeverityIcon';

export function StatusBar() {
  const editor = useEditor();
  const t = useTranslate();
  const files = useEditorState(listedProblems.of).files;
  const problems = files.flatMap((file) => file.problems);
  const severity = worstOf(problems);
  return (
    <footer className="status-bar">
      <Button look="quiet" onClick={() => runCommand(editor, 'showProblems')}>
        {severity ? <SeverityIcon severity={severity} /> : <Check />}
        {severity ? t('problems.count', { count: problems.length }) : t('problems.none')}
      </Button>
      <LiveText className="status-view" read={() => editor.views.get('sheet')?.status ?? ''} />
      <span className="spacer" />
      <JobProgress />
      <LiveText className="status-rate" read={() => describeFrameRate(editor)} />
      <CommandButton id="shortcuts" />
    </footer>
  );
}
