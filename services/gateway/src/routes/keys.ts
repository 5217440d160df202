import type { Api, Backend } from './route';

export function keyRoutes(_api: Api, _backend: Backend): void {}
