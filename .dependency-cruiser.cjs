const TESTS = '\\.test\\.ts$|^src-(shared|main)/testing/'

/** A rule that `from` never reaches `to`, however many imports lie between. */
const neverReaches = (name, from, to) => ({
  name,
  severity: 'error',
  from: { path: from, pathNot: TESTS },
  to: { path: to, reachable: true },
})

/** The folders of each root, lowest first. One may import only those on the lines above its own. */
const LAYERS = {
  'src-shared': [
    ['model'],
    ['proof', 'sums', 'formats', 'library'],
    ['play'],
    ['rules', 'search', 'logic', 'explain'],
    ['analysis'],
    ['generate', 'guide', 'picture'],
    ['setting'],
    ['contract'],
  ],
  'src-main': [
    ['assets', 'disk', 'ipc'],
    ['picture'],
    ['workers', 'saved', 'menu'],
    ['library'],
    ['cli'],
  ],
  'src-renderer': [
    ['services', 'styles'],
    ['ui'],
    ['board'],
    ['verdict'],
    ['collection', 'steps'],
    ['games'],
    ['editor', 'play', 'make'],
    ['learn', 'picture-review', 'reasoning', 'what-if'],
    ['shell'],
  ],
}

const layerRules = Object.entries(LAYERS).flatMap(([root, layers]) =>
  layers.flatMap((layer, height) =>
    layer.map((folder) => ({
      name: 'folders-import-downwards',
      severity: 'error',
      from: { path: `^${root}/${folder}/`, pathNot: TESTS },
      to: {
        path: `^${root}/[^/]+/`,
        pathNot: `^${root}/(${[folder, ...layers.slice(0, height).flat()].join('|')})/`,
      },
    })),
  ),
)

module.exports = {
  forbidden: [
    neverReaches('logic-cannot-peek', '^src-shared/logic/', '^src-shared/search/'),
    neverReaches('proof-stands-alone', '^src-shared/proof/', '^src-(?!shared/(model|proof)/)'),
    neverReaches('model-stands-alone', '^src-shared/model/', '^src-(?!shared/model/)'),
    neverReaches(
      'renderer-only-draws',
      '^src-renderer/',
      '^src-(shared/(rules|search|logic)|main)/',
    ),
    neverReaches(
      'shared-is-a-library',
      '^src-shared/',
      '^src-(main|renderer)/|node_modules/electron/',
    ),
    neverReaches('cli-runs-on-plain-node', '^src-main/cli/', 'node_modules/electron/'),
    neverReaches('tests-do-not-ship', '^src-', TESTS),
    {
      name: 'no-circles',
      severity: 'error',
      from: { pathNot: TESTS },
      to: { circular: true },
    },
    ...layerRules,
    {
      name: 'shared-is-pure',
      severity: 'error',
      from: { path: '^src-shared/', pathNot: TESTS },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'imports-resolve',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '\\?' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'svelte', 'node', 'types', 'default'],
    },
  },
}
