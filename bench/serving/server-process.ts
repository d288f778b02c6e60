import { contenders } from './contenders.ts';

const [name, port, dataFolder] = process.argv.slice(2);
await (await contenders[name]()).contender.serve(Number(port), dataFolder);
