export * from './codecs/answered';
export * from './codecs/progress';
export * from './codecs/questions';
export * from './codecs/refutation';
export * from './codecs/review';
export * from './codecs/score';
