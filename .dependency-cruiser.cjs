// Who may import what. Tests are exempt.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const OURS = '^(cli|console|packages|practice|services|web)/';
const RULES = 'packages/(chess|engine|drills|content|contracts/src/http)/';
const FOR_BROWSERS = `(packages/ui/|${RULES})`;
const only = (name, path, pathNot) => forbid(name, { path }, { path: OURS, pathNot });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } }),
    forbid('resolvable', {}, { couldNotResolve: true }),
    only('chess-stands-alone', '^packages/chess/', '^packages/chess/'),
    only('engine-uses-only-chess', '^packages/engine/', '^packages/(engine|chess)/'),
    only('drills-use-only-chess-and-an-engine', '^packages/drills/', '^packages/(drills|chess|engine)/'),
    only('contracts-use-only-the-rules', '^packages/contracts/', '^packages/(contracts|drills|chess|engine)/'),
    only('content-uses-only-the-rules', '^packages/content/', `^${RULES}`),
    only('runtime-uses-only-contracts', '^packages/runtime/', '^packages/(runtime|contracts)/'),
    only('services-stay-apart', '^services/([^/]+)/', '^(services/$1|packages)/'),
    // It sends the public pages, which `content` writes.
    only('gateway-knows-no-chess', '^services/gateway/', '^(services/gateway|packages/(content|contracts|runtime))/'),
    only('domains-are-pure', '^services/([^/]+)/src/domain/', '^(services/$1/src/domain|packages/(chess|drills))/'),
    only('cli-uses-entry-points', '^cli/', '^(cli/|packages/|services/[^/]+/src/service\\.ts)'),
    only('ui-knows-no-app', '^packages/ui/', `^${FOR_BROWSERS}`),
    only('pages-stay-apart', '^packages/ui/src/pages/([^/]+)/', `^(packages/ui/src/(pages/$1|(?!pages/))|${RULES})`),
    forbid(
      'components-know-no-page',
      { path: '^packages/ui/src/(?!pages/)' },
      { path: '^packages/ui/src/pages/', dynamic: false },
    ),
    // Other pages show these three features' cards and links.
    only(
      'features-stay-apart',
      '^web/src/app/([^/]+)/',
      `^(web/src/app/($1|keys|membership|policies)/|${FOR_BROWSERS})`,
    ),
    // `people` and `fair-play` hold components, and no page.
    only(
      'console-features-stay-apart',
      '^console/src/([^/]+)/',
      `^(console/src/($1|people|fair-play)/|${FOR_BROWSERS})`,
    ),
    only('practice-stands-alone', '^practice/', `^(practice/|data/|${FOR_BROWSERS})`),
    forbid(
      'pure-code-needs-no-node',
      {
        path: '^(packages/(chess|engine|drills|content|ui)|services/[^/]+/src/domain|web|console|practice)/',
        pathNot: 'engine/src/child-process',
      },
      { dependencyTypes: ['core'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/test/|\\.test\\.ts$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
