import type { Api } from './route';

export const BYTES = 'application/octet-stream';

/** Adds routes that take their body as bytes. They have a scope of their own, so that no other route does. */
export function withRawBodies(api: Api, types: string[], routes: (scope: Api) => void): void {
  void api.register((scope: Api, _options, done) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser(types, { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
    routes(scope);
    done();
  });
}
