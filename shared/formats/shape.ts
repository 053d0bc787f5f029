import type * as z from 'zod/mini';
import { Fault } from '../basics/fault';

/** The value, typed, or a `Fault` that names the first part of it that is missing or wrong. */
export function checkShape<Value>(value: unknown, schema: z.ZodMiniType<Value>, ...path: string[]): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw Fault.of('format.badField', { name: [...path, ...(result.error.issues[0]?.path ?? [])].join('.') });
}
