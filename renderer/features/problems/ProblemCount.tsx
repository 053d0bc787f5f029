import { Check, Ellipsis } from 'lucide-react';
import { isStillChecking, listedProblems } from '../../animation/problems';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { SeverityIcon, worstOf } from '../../ui/SeverityIcon';

export function ProblemCount() {
  const editor = useEditor();
  const t = useTranslate();
  const problems = useEditorState(listedProblems.of).files.flatMap((file) => file.problems);
  const severity = worstOf(problems);
  const isChecking = useEditorState(isStillChecking);
  return (
    <Button
      look="quiet"
      data-opens="problems"
      aria-busy={isChecking}
      onClick={() => runCommand(editor, 'showProblems')}
    >
      {severity ? <SeverityIcon severity={severity} /> : isChecking ? <Ellipsis /> : <Check />}
      {severity
        ? t('problems.count', { count: problems.length })
        : t(isChecking ? 'problems.checking' : 'problems.none')}
    </Button>
  );
}
