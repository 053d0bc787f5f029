import { useEffect, useState } from 'react';
import { Fault, reportOf, type FaultReport } from '#shared/basics/fault';
import type { ShownPlan } from '#shared/formats/plan';
import { useEditor } from '../../core/hooks';
import type { Editor } from '../../core/editor';
import { runJob } from '../../core/jobs';
import { offersOf, type Offer } from './offers';
import { rectsInUse, unsavedTexts } from './open-work';

export interface Question {
  readonly files: string[];
  /** Undefined for a place beside the source. */
  readonly folder?: string;
  /** The designer has not chosen `folder`. */
  readonly isSuggestion?: boolean;
  readonly texture?: string;
  /** For Import Again, which has no folder to choose: the name of the source. */
  readonly againFrom?: string;
}

export interface Preview extends ShownPlan {
  readonly offers: readonly Offer[];
  /** The baked sheets, which are not on disk yet, by path. */
  readonly bitmaps: ReadonlyMap<string, ImageBitmap>;
}

interface Answer {
  readonly preview?: Preview;
  readonly fault?: FaultReport;
}

/** Reads the sources, again whenever the question is another. The answer is empty meanwhile. */
export function usePlan(question: Question): Answer {
  const editor = useEditor();
  const [latest, setLatest] = useState<Answer & { question: Question }>();
  useEffect(() => {
    const asked = new AbortController();
    const answer = (given: Answer) => asked.signal.aborted || setLatest({ ...given, question });
    previewOf(editor, question, asked.signal).then(
      (preview) => answer({ preview }),
      (error: unknown) => answer({ fault: reportOf(error) }),
    );
    return () => asked.abort();
  }, [editor, question]);
  useEffect(() => () => latest?.preview?.bitmaps.forEach((bitmap) => bitmap.close()), [latest]);
  return latest?.question === question ? latest : {};
}

/** Undefined if it is cancelled. */
export function askForPlan(
  editor: Editor,
  question: Question,
  signal?: AbortSignal,
): Promise<ShownPlan | undefined> {
  const { files, folder, isSuggestion, texture } = question;
  const request = {
    files,
    folder,
    isSuggestion,
    texture,
    unsaved: unsavedTexts(editor.state),
    inUse: rectsInUse(editor.state),
  };
  return runJob(editor, 'import.reading', (job) => editor.call('planImport', { ...request, job }), signal);
}

async function previewOf(editor: Editor, question: Question, signal: AbortSignal): Promise<Preview> {
  const plan = await askForPlan(editor, question, signal);
  if (!plan) throw Fault.of('fault.cancelled');
  const bitmaps = new Map<string, ImageBitmap>();
  for (const { path, png } of plan.sheets)
    bitmaps.set(path, await createImageBitmap(new Blob([new Uint8Array(png)])));
  return { ...plan, bitmaps, offers: offersOf(editor.state, plan) };
}
