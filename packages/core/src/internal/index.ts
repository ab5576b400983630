// For Lights' own packages and demo. These names may change in any release.
export { nearestTo } from '../base/options';
export { needsDealer, rulesWith, type Dealer } from '../toggle/create';
export { dealer } from '../toggle/deal/dealer';
export { createController, type SessionController } from '../session/controller';
export type * from '../session/playable';
export { extend } from '../session/snapshot';
export { missingDealer } from '../session/boardJobs';
