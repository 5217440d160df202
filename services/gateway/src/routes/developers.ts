import type { Api, Backend } from './route';

export function developerRoutes(_api: Api, _backend: Backend): void {}
