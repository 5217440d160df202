import type { Api, Backend } from './route';

export function progressRoutes(_api: Api, _backend: Backend): void {}
