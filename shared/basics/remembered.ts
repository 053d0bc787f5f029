interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a map holds for a key, made and put there the first time. */
export function remembered<Key, Value>(memory: Memory<Key, Value>, key: Key, make: () => Value): Value {
  const known = memory.get(key);
  if (known !== undefined) return known;
  const value = make();
  memory.set(key, value);
  return value;
}

/** A function that works its result out again only when one of its argument's `inputsOf` is another than last time. */
export function rememberingBy<Argument, Result>(
  inputsOf: (argument: Argument) => readonly unknown[],
  work: (argument: Argument) => Result,
): (argument: Argument) => Result {
  let last: { inputs: readonly unknown[]; result: Result } | undefined;
  return (argument) => {
    const inputs = inputsOf(argument);
    if (last?.inputs.length !== inputs.length || last.inputs.some((input, index) => input !== inputs[index]))
      last = { inputs, result: work(argument) };
    return last.result;
  };
}

/** A function that works its result out again only when an argument is another than last time. */
export function rememberingLast<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) last = { args, result: work(...args) };
    return (last as { result: Result }).result;
  };
}
