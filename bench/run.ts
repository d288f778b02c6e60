// `npm run bench` measures serving and Catan's speed. `npm run bench -- NAME [ARGUMENTS]` runs bench/NAME.ts alone.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const asked = process.argv.slice(2);
for (const [name, ...args] of asked.length > 0 ? [asked] : [['catan-speed'], ['serving']]) {
  if (!existsSync(`bench/${name}.ts`)) {
    console.error(`There is no bench/${name}.ts. docs/internals/benchmarks.md lists the benchmarks.`);
    process.exit(2);
  }
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', `bench/${name}.ts`, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
}
