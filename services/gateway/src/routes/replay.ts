import type { Api, Backend } from './route';

export function replayRoutes(_api: Api, _backend: Backend): void {}
