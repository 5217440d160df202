import { SAFE_LESSONS } from './safe-lessons';
import { THREAT_LESSONS } from './threat-lessons';

export const TACTIC_LESSONS = { safe: SAFE_LESSONS, threat: THREAT_LESSONS };
