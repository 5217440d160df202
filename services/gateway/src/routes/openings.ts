import type { Api, Backend } from './route';

export function openingRoutes(_api: Api, _backend: Backend): void {}
