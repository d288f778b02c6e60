// Holds the source to the import rules in .dependency-cruiser.cjs, and to having no ring of files or folders.
import { cruise, format, type ICruiseResult } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import extractTsConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import { type Import, ringsOf } from './rings.ts';

const options = await extractOptions('./.dependency-cruiser.cjs');
const cruised = await cruise(['src'], options, {}, { tsConfig: extractTsConfig('tsconfig.json') });
const result = cruised.output as ICruiseResult;
const { output, exitCode } = await format(result, { outputType: 'err' });
console.log(output);

const imports = result.modules.flatMap(({ source, dependencies }) =>
  dependencies.flatMap(({ resolved }): Import[] => (resolved.startsWith('src/') ? [[source, resolved]] : [])),
);
const rings = ringsOf(imports);
for (const ring of rings)
  console.error(`A ring of imports:\n${ring.map((step) => `  ${step.join(' → ')}\n`).join('')}`);
process.exitCode = exitCode + rings.length > 0 ? 1 : 0;
