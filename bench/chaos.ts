// The long chaos run: `npm run bench -- chaos [--kills N] [--seed TEXT]`.
import { parseArgs } from 'node:util';
import { runChaos } from '../e2e/chaos/run.fixture.ts';

const { values } = parseArgs({
  options: { kills: { type: 'string', default: '200' }, seed: { type: 'string', default: 'chaos' } },
});
const report = await runChaos({
  seed: values.seed,
  kills: Number(values.kills),
  progress: (text) => console.error(text),
});
console.dir(report, { depth: null });
process.exit(report.faults.length === 0 ? 0 : 1);
