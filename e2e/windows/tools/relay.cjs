// Runs inside Wine, where Node cannot write to a pipe of the host. One file brings the call and takes its result.
/* global process */
const { spawnSync } = process.getBuiltinModule('node:child_process');
const { readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');

const exchange = process.argv[2];
const { program, args, options } = JSON.parse(readFileSync(exchange, 'utf8'));
const { status, stdout, stderr, error } = spawnSync(program, args, {
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
  ...options,
});
writeFileSync(exchange, JSON.stringify({ code: status, out: stdout, err: error?.message ?? stderr }));
