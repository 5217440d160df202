import type { Api, Backend } from './route';

export function boardRoutes(_api: Api, _backend: Backend): void {}
