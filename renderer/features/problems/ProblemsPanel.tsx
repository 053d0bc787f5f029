import { useVirtualizer } from '@tanstack/react-virtual';
import { X } from 'lucide-react';
import { useMemo, useRef } from 'react';
import type { Problem } from '#shared/animation/problems/problem';
import type { FileProblems } from '#shared/project/check';
import { isConvertible } from '../../animation/fixing';
import { isStillChecking, listedProblems } from '../../animation/problems';
import { goToProblem, remedyFor } from '../../animation/remedies';
import { runCommand } from '../../core/commands';
import { useEditor, useEditorState, useTranslate } from '../../core/hooks';
import { Button, CommandButton, IconButton } from '../../ui/buttons';
import { EmptyState } from '../../ui/EmptyState';
import { SeverityIcon } from '../../ui/SeverityIcon';
import { Spare, Toolbar } from '../../ui/Toolbar';
import './problems.css';

export default function ProblemsPanel() {
  const editor = useEditor();
  const t = useTranslate();
  const files = useEditorState(listedProblems.of).files;
  const isChecking = useEditorState(isStillChecking);
  const entries = useMemo(
    () => files.flatMap((file) => file.problems.map((problem) => ({ file, problem }))),
    [files],
  );
  const ref = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: entries.length,
    getScrollElement: () => ref.current,
    estimateSize: () => 32,
  });
  const visible = rows.getVirtualItems();

  return (
    <section className="problems" aria-label={t('command.showProblems')}>
      <Toolbar
        label={t('command.showProblems')}
        end={
          <IconButton icon={X} label={t('app.close')} onClick={() => runCommand(editor, 'showProblems')} />
        }
      >
        <h2>{t('command.showProblems')}</h2>
        <span className="spacer" />
        {entries.filter(({ problem }) => isConvertible(problem)).length > 1 && (
          <Spare rank={1}>
            <CommandButton id="convertAll" look="quiet" />
          </Spare>
        )}
        <Spare rank={2}>
          <CommandButton id="fixProblems" look="quiet" />
        </Spare>
      </Toolbar>
      <div ref={ref} className="problems-list">
        {entries.length === 0 && <EmptyState body={t(isChecking ? 'problems.checking' : 'problems.none')} />}
        <ul style={{ height: rows.getTotalSize(), paddingTop: visible[0]?.start }}>
          {visible.map(({ index }) => (
            <li key={index} ref={rows.measureElement} data-index={index}>
              {entries[index] && <ProblemRow {...entries[index]} />}
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}

function ProblemRow({ file, problem }: { file: FileProblems; problem: Problem }) {
  const editor = useEditor();
  const t = useTranslate();
  const remedy = remedyFor(editor, file, problem);
  return (
    <>
      <button type="button" className="problem" onClick={() => void goToProblem(editor, file, problem)}>
        <SeverityIcon severity={problem.severity} />
        <span>
          {t(problem.message)}
          <span className="problem-place" data-tooltip={file.path ?? file.folder}>
            {file.name}:{problem.line}
          </span>
        </span>
      </button>
      {remedy && (
        <Button look="link" onClick={() => void remedy.run()}>
          {t(remedy.label)}
        </Button>
      )}
    </>
  );
}
