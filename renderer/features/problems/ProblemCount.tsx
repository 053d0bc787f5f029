import { Check } from 'lucide-react';
import { listedProblems } from '../../animation/problems';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button } from '../../ui/buttons';
import { SeverityIcon, worstOf } from '../../ui/SeverityIcon';

export function ProblemCount() {
  const editor = useEditor();
  const t = useTranslate();
  const problems = useEditorState(listedProblems.of).files.flatMap((file) => file.problems);
  const severity = worstOf(problems);
  return (
    <Button look="quiet" onClick={() => runCommand(editor, 'showProblems')}>
      {severity ? <SeverityIcon severity={severity} /> : <Check />}
      {severity ? t('problems.count', { count: problems.length }) : t('problems.none')}
    </Button>
  );
}
