// What the modes' flags share. A value that is not valid makes the call wrong: exit code 2.
import { InvalidArgumentError } from 'commander';
import { readNumber } from '#shared/animation/values';

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const { value, certain } = readNumber(text);
    if (certain && text.trim() !== '' && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

export const positiveNumber = numberBetween(0.000_001, 1_000_000);

export const example = (call: string): string => `\nExample:\n  keyreel ${call}`;
