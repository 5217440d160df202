export { nextOfToday, openInToday, type TodayWish } from './next-question';
export { todayAfterAsking } from './in-play';
export { todayPlan } from './plan';
export { afterOtherDrill, withTodayAnswer, type TodayMark, type TodaySession } from './session';
export * from './settings';
export type { PlanSources } from './sources';
