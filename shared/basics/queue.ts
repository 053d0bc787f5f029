/** Work that must not overlap, done in the order in which it was asked for. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  /** Async, so that the caller gets a promise of its own: a failure that it ignores is then still reported. */
  async add<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return await result;
  }
}
