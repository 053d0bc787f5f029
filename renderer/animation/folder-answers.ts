import { remembered } from '#shared/basics/remembered';
import type { Editor } from '../core/editor';
import { service, Slice } from '../core/extending';

/** Counts up when main has found a file that an event names, or has not, so that the store's listeners look again. */
export const answersHeard = new Slice({ count: 0 });

const questionsOut = service(() => new Set<object>());

export const isAsking = (editor: Editor): boolean => questionsOut(editor).size > 0;

interface Question<Answer> {
  answer?: Answer;
  /** Tells the newest asking from ones that it overtook. */
  turn: number;
}

/** What main has said of the paths that a folder's animations hold. It is asked only of those that someone wants. */
export class FolderAnswers<Answer> {
  private readonly folders = new Map<string | undefined, Map<string, Question<Answer>>>();
  private readonly waiting = new Map<string | undefined, Map<string, Question<Answer>>>();

  constructor(
    private readonly editor: Editor,
    private readonly ask: (folder: string | undefined, values: string[]) => Promise<Answer[]>,
  ) {}

  /** Undefined until main has answered. */
  get(folder: string | undefined, value: string): Answer | undefined {
    const questions = remembered(this.folders, folder, () => new Map<string, Question<Answer>>());
    return remembered(questions, value, () => this.askSoon(folder, value, { turn: 0 })).answer;
  }

  get all(): Answer[] {
    return [...this.folders.values()].flatMap((each) =>
      [...each.values()].flatMap(({ answer }) => answer ?? []),
    );
  }

  /** The old answers serve until the new ones have come. Folders that are no longer in use are forgotten. */
  askAgain(): void {
    for (const [folder, questions] of this.folders) {
      if (folder !== undefined && !this.editor.state.folders[folder]) this.folders.delete(folder);
      else for (const [value, question] of questions) this.askSoon(folder, value, question);
    }
  }

  private askSoon(folder: string | undefined, value: string, question: Question<Answer>): Question<Answer> {
    if (this.waiting.size === 0) queueMicrotask(() => this.askWaiting());
    remembered(this.waiting, folder, () => new Map<string, Question<Answer>>()).set(value, question);
    return question;
  }

  private askWaiting(): void {
    for (const [folder, questions] of this.waiting) void this.askOf(folder, questions);
    this.waiting.clear();
  }

  private async askOf(folder: string | undefined, questions: Map<string, Question<Answer>>): Promise<void> {
    const asked = [...questions.values()].map((question) => ({ question, turn: ++question.turn }));
    const out = questionsOut(this.editor).add(asked);
    const answers = await this.ask(folder, [...questions.keys()]).finally(() => out.delete(asked));
    asked.forEach(
      ({ question, turn }, index) => question.turn === turn && (question.answer = answers[index]),
    );
    answersHeard.set(this.editor, { count: answersHeard.of(this.editor.state).count + 1 });
  }
}
