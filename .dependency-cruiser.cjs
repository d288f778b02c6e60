// Each folder of src/ and the folders it may import. docs/internals/architecture.md gives the reasons.
const layers = {
  i18n: [],
  engine: [],
  kit: ['engine'],
  games: ['engine', 'kit'],
  protocol: ['engine'],
  room: ['engine', 'protocol'],
  client: ['engine', 'protocol'],
  'local-host': ['engine', 'protocol', 'room', 'client'],
  testing: ['engine'],
  server: ['engine', 'protocol', 'room'],
  web: ['local-host', 'engine', 'kit', 'protocol', 'room', 'client'],
  cli: ['engine', 'protocol', 'room', 'client', 'server'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const react = 'node_modules/(@types/)?react';

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([layer, allowed]) =>
      forbid(
        `${layer}-imports`,
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, 'i18n', ...allowed].join('|')})/` },
      ),
    ),
    forbid('games-stand-alone', { path: '^src/games/([^/]+)/' }, { path: '^src/games/', pathNot: '^src/games/$1/' }),
    forbid(
      'games-use-public-faces',
      { path: '^src/games/' },
      { path: '^src/(i18n|engine|kit)/', pathNot: '^src/(engine|kit)/index.ts$' },
    ),
    forbid(
      'rules-know-no-page',
      { path: '^src/games/', pathNot: '/ui/' },
      { path: ['^src/kit/', '^src/games/[^/]+/ui/', react] },
    ),
    forbid(
      'runs-in-a-browser',
      { path: '^src/(i18n|engine|kit|games|protocol|room|local-host|client|web)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-react', { path: '^src/(engine|protocol|room|local-host|client|server|cli)/' }, { path: react }),
    forbid('pages-fetch-their-language', { path: '^src/(web|kit)/' }, { path: '^src/(client/index|i18n/english).ts$' }),
    forbid('resolvable', {}, { couldNotResolve: true, pathNot: '^virtual:' }),
  ],
  options: {
    exclude: '\\.(test|fixture)\\.tsx?$',
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
