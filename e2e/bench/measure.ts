/** With `--quick` every row runs once, on small inputs: it shows that the benchmark works, and nothing else. */
export const IS_QUICK = process.argv.includes('--quick');

export const sized = (usual, quick) => (IS_QUICK ? quick : usual);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => percentile(values, 0.5);

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Takes turns, so that a change in the machine's load falls on all alike. The first round only warms up. */
export async function samplesInTurn(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = sized(-1, rounds - 1); round < rounds; round++) {
    for (const [index, measure] of measures.entries()) {
      globalThis.gc?.();
      const sample = await measure();
      if (round >= 0) samples[index].push(sample);
    }
  }
  return samples;
}

export const mediansInTurn = async (...args) => (await samplesInTurn(...args)).map(median);

const show = (value, unit) => `${value.toLocaleString('en', { maximumSignificantDigits: 3 })} ${unit}`.trim();
const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
// A quick run's figures are not for the sizes that the rows name, so it shows none.
const print = (work, ...figures) => (IS_QUICK ? console.log(`Ran: ${work}`) : printRow([work, ...figures]));
const verdict = (holds) => (holds ? 'met' : '**missed**');

export function printHeader() {
  if (IS_QUICK) return console.log('A quick run, on small inputs: it measures nothing.');
  printRow(['Work', 'Keyreel', 'Baseline', 'Ratio', 'Target', '']);
  printRow(['---', '--:', '---', '--:', '--:', '---']);
}

/** A row whose target is a ratio to its baseline. One without `most` is only reported. */
export function compare(work, ours, [name, theirs], most?, unit = 'ms') {
  const ratio = ours / theirs;
  const target = most ? [`${most}×`, verdict(ratio <= most)] : ['', ''];
  print(work, show(ours, unit), `${show(theirs, unit)}, ${name}`, `${ratio.toFixed(2)}×`, ...target);
}

/** A row whose target is a bound. */
export function bound(work, ours, most, unit = '', baseline?) {
  const theirs = baseline ? `${show(baseline[1], unit)}, ${baseline[0]}` : '';
  print(work, show(ours, unit), theirs, '', show(most, unit), verdict(ours <= most));
}

/** A row with neither baseline nor target. */
export const report = (work, ours, unit) => print(work, show(ours, unit), '', '', '', '');
