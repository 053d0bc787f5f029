import { useEditor, useEditorState, useTranslate } from '../core/hooks';
import { Button } from './buttons';

/** The running jobs, each with its Cancel. A dialog that starts one shows this too, since it covers the rest. */
export function JobProgress() {
  const editor = useEditor();
  const t = useTranslate();
  const jobs = useEditorState((state) => state.jobs);
  return jobs.map(({ id, label, progress }) => (
    <div key={id} className="job" role="status">
      {t(label)}
      <progress aria-label={t(label)} value={progress} />
      <Button look="link" disabled={progress >= 1} onClick={() => void editor.call('cancelJob', { job: id })}>
        {t('app.cancel')}
      </Button>
    </div>
  ));
}
