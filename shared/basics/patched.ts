/** The value with some fields changed: the very same one, if they are as it has them. */
export function patched<Value extends object>(value: Value, patch: Partial<Value>): Value {
  const keys = Object.keys(patch) as (keyof Value)[];
  return keys.every((key) => patch[key] === value[key]) ? value : { ...value, ...patch };
}
