import CRC32 from 'crc-32';

export const inLetters = (checksum: number): string => (checksum >>> 0).toString(36);

/** A few letters that stand for plain data. */
export const digestOf = (value: unknown): string => inLetters(CRC32.str(JSON.stringify(value)));
