// Who may import what. Tests are exempt.
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const OURS = '^(cli|console|packages|practice|services|web)/';
const only = (name, path, pathNot) => forbid(name, { path }, { path: OURS, pathNot });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('resolvable', {}, { couldNotResolve: true }),
    only('chess-stands-alone', '^packages/chess/', '^packages/chess/'),
    only('drills-use-only-chess', '^packages/drills/', '^packages/(drills|chess)/'),
    only('contracts-stand-alone', '^packages/contracts/', '^packages/contracts/'),
    only('runtime-uses-only-contracts', '^packages/runtime/', '^packages/(runtime|contracts)/'),
    only('services-stay-apart', '^services/([^/]+)/', '^(services/$1|packages)/'),
    only('gateway-knows-no-chess', '^services/gateway/', '^(services/gateway|packages/(contracts|runtime))/'),
    only('domains-are-pure', '^services/([^/]+)/src/domain/', '^(services/$1/src/domain|packages/(chess|drills))/'),
    only('cli-uses-entry-points', '^cli/', '^(cli/|packages/|services/[^/]+/src/service\\.ts)'),
    only(
      'features-stay-apart',
      '^web/src/app/([^/]+)/',
      '^(web/src/app/($1|shared)|packages/(chess|drills|contracts/src/http))/',
    ),
    only(
      'console-features-stay-apart',
      '^console/src/([^/]+)/',
      '^(console/src/($1|shared)|web/src/app/shared|packages/(chess|drills|contracts/src/http))/',
    ),
    only(
      'practice-needs-no-server',
      '^practice/',
      '^(practice|web/src/app|web/public|data|packages/(chess|drills|contracts/src/http))/',
    ),
    forbid(
      'pure-code-needs-no-node',
      { path: '^(packages/(chess|drills)|services/[^/]+/src/domain|web|console|practice)/' },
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
