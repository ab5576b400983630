// For Lights' own packages and demo. These names may change in any release.
export { equal, fingerprint } from '../base/equal';
export { range } from '../base/grid';
export { isSlipFor, nearestTo } from '../base/options';
export { COLOR_NAMES } from '../chain/colors';
export { SCORINGS } from '../chain/scoring';
export { MAX_SIDE as MAX_PICTURE_SIDE } from '../picture/input';
export { missingDealer } from '../session/boardJobs';
export {
  createControlledSession,
  type Control,
  type ControlledSession,
} from '../session/controlled';
export { createController, type SessionController } from '../session/controller';
export { KEPT_SUFFIX } from '../session/kept';
export type * from '../session/playable';
export { isInProgress } from '../session/sitting';
export { baseKey } from '../session/slot';
export { extend } from '../session/snapshot';
export { needsDealer, rulesWith, type Dealer } from '../toggle/create';
export { dealer } from '../toggle/deal/dealer';
export { carries, isMechanism, reverseOf, stops } from '../toggle/rules/describe';
export { PATTERNS } from '../toggle/rules/patterns';
