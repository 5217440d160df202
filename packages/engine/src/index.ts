export * from './engine';
export type { Connection, Launch } from './session';
export { UciEngine } from './uci-engine';
