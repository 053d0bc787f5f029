export const HELD_KINDS = ['sheet', 'watcher', 'listener'] as const;

export type HeldKind = (typeof HELD_KINDS)[number];

interface Entry {
  readonly kind: HeldKind;
  readonly name: string;
  /** Only carries the stack, which is not put into words unless someone reads it. */
  readonly origin: Error;
  isForLife: boolean;
}

/** Knows what has been taken and not given back, and where it was taken. */
export class Ledger {
  private readonly entries = new Set<Entry>();

  /** Returns a function that calls `release` and strikes the entry out. */
  track(kind: HeldKind, name: string, release: () => void): () => void {
    const entry = { kind, name, origin: new Error(), isForLife: false };
    this.entries.add(entry);
    return () => {
      this.entries.delete(entry);
      release();
    };
  }

  /** What is held now of this kind is meant to last as long as the program, and is no leak. */
  keepForLife(kind: HeldKind): void {
    for (const entry of this.entries) if (entry.kind === kind) entry.isForLife = true;
  }

  /** The same for only what `work` takes. */
  takeForLife<Result>(kind: HeldKind, work: () => Result): Result {
    const earlier = new Set(this.entries);
    const result = work();
    for (const entry of this.entries) if (entry.kind === kind && !earlier.has(entry)) entry.isForLife = true;
    return result;
  }

  count(kind: HeldKind): number {
    return [...this.entries].filter((entry) => entry.kind === kind && !entry.isForLife).length;
  }

  /** Lines that name everything still held, each followed by where it was made. */
  describeLeaks(): string[] {
    return [...this.entries]
      .filter(({ isForLife }) => !isForLife)
      .flatMap(({ kind, name, origin }) => [
        `leak: ${kind} ${name}`,
        // Past the error's own line and this file's.
        ...(origin.stack ?? '').split('\n').slice(2),
      ]);
  }
}
