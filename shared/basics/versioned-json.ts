import * as z from 'zod/mini';
import { Fault } from './fault';

const versioned = z.object({ version: z.number() });

/** Reads one of the JSON files that Keyreel stores. Throws a `Fault` that names what is wrong with it. */
export function readVersionedJson<Value>(text: string, schema: z.ZodMiniType<Value>): Value {
  let json: unknown;
  try {
    json = JSON.parse(text.trimStart());
  } catch (error) {
    throw Fault.of('fault.badJson', { detail: (error as Error).message });
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;

  const name = result.error.issues[0]?.path.join('.') || 'version';
  const version = versioned.safeParse(json).data?.version ?? 0;
  throw name === 'version' && version > 1
    ? Fault.of('fault.newerVersion', { version })
    : Fault.of('fault.badSetting', { name });
}

export const writeJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
