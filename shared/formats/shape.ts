import type * as z from 'zod/mini';
import { Fault } from '../basics/fault';

/** The value, typed, or a `Fault` that names the first part of it that is missing or wrong. */
export function checkShape<Value>(value: unknown, schema: z.ZodMiniType<Value>, ...path: string[]): Value {
  // Without this option of zod's, each of 400,000 bad items would be collected.
  const result = schema.safeParse(value, { abortEarly: true } as object);
  if (result.success) return result.data;
  throw Fault.of('format.badField', { name: [...path, ...(result.error.issues[0]?.path ?? [])].join('.') });
}
