export * from './codecs/answered';
export * from './codecs/questions';
