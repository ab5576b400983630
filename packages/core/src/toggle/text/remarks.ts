import { ask, quote, repliesFor } from '../../text/ask';
import { signsNamedIn } from '../../text/legend';
import type { TypedGrid } from '../../text/readGrid';
import type { Line } from '../../text/words';
import type { GoalName, ToggleOptions } from '../types';
import { NOTATION } from './notation';

// A remark is obeyed only where all of its words are understood. Any other that touches on the
// signs or the goal is asked about.

const PLAIN_GOAL =
  /^\W*(?:(?:the |my )?(?:goal|target|aim|objective)\W+(?:is )?(?:to )?(?:(?:turn|switch|get|make) )?|(?:(?:i|you) (?:need|want|have) to )?(?:turn|switch|get|make) )(?:them )?(?:(?:all|every|everything) )?(?:the )?(?:(?:light|lamp|cell|tile)s? )?(?:(on|lit)|(off|unlit|dark|out)|(?:the )?same)\W*$/i;
const GOAL =
  /\b(goal|target|aim|objective|ziel|objetivo|objectif|meta|but ?:)(\b|\s)|цель|目[标標的]|هدف/i;
const AIMS =
  /\b(all|every\w*|whole|win\w*|solved|finish\w*|ends?|turn|make|need|want|must|should|until)\b/i;
/** "On" is a state only where it leads no phrase, as it does in "stuck on level 3". */
const STATE =
  /\b(off|lit|unlit|dark|invert\w*|inverse|reversed|swapped|opposite)\b|\b(is|are|all|lights?|means?) on\b|\bon\b(?! +[\p{L}\d#])/iu;
const END_STATE =
  /\b(all|every\w*|whole)( \w+){0,2} (\d+s?|ones|zero\w*|same|equal|alike|on|out|up|white|black|green|yellow|red|blue)\b|\blight (up|them|it|all|every)/i;
const WISH =
  /\b(?:(?:to|must|should) (?:be|become|show) (?:\d+s?|ones|zero\w*)|(?:to|must|should) (?:light|fill|illuminate|activate)|wins? (?:when|if|once|by)|glow\w*)\b/i;
const WRAP = /\b(wrap\w*|tor(us|oidal))\b/i;
const PATTERN =
  /\b(diagonal\w*|knight'?s?|(8|eight) neighbou?rs|(whole|entire|its|same) row and( \w+)? column)\b/i;
const STATES =
  /\b(\d\d?|three|four|five)[ -](?:states?|colou?rs)\b|\b(?:mod(?:ulo)?|states\W*) ?(\d\d?)\b/i;

const nameOf = ({ name, typed }: Line): string => `${quote(typed)} in ${name}`;

/** The first remark that may say what the signs mean. */
export function remarkOnSigns({ remarks, signs }: TypedGrid): string | undefined {
  const remark = remarks.find((line) => {
    const text = line.text.slice(0, 1000);
    const isOnlyGoal =
      (GOAL.test(text) || AIMS.test(text)) && !/[=(]|\b(is|are|means?|invert\w*)\b/i.test(text);
    return (
      !PLAIN_GOAL.test(text) &&
      ((STATE.test(text) && !isOnlyGoal) || signsNamedIn(line, signs, NOTATION).length)
    );
  });
  return remark && nameOf(remark);
}

export function goalIn({ remarks, signs }: TypedGrid): GoalName | undefined {
  let goal: GoalName | undefined;
  for (const line of remarks) {
    const text = line.text.slice(0, 1000);
    const plain = PLAIN_GOAL.exec(text);
    const said = plain && (plain[1] ? 'on' : plain[2] ? 'off' : 'same');
    const namesState = (): boolean =>
      STATE.test(text) || signsNamedIn(line, signs, NOTATION).length > 0;
    if (said && said === (goal ?? said)) goal = said;
    else if (
      said ||
      GOAL.test(text) ||
      END_STATE.test(text) ||
      WISH.test(text) ||
      (AIMS.test(text) && namesState())
    ) {
      const replies = repliesFor(
        'goal',
        ['off', 'All off'],
        ['on', 'All lit'],
        ['same', 'All the same'],
      );
      ask('goal', `${nameOf(line)} may say what the goal is`, replies);
    }
  }
  return goal;
}

/** A board need not show all of its states. */
export function statesIn({ remarks }: TypedGrid, shown: number): number {
  for (const line of remarks) {
    const [, before, after] = STATES.exec(line.text.slice(0, 1000)) ?? [];
    const word = (before ?? after ?? '').toLowerCase();
    const said = Number(word) || ['three', 'four', 'five'].indexOf(word) + 3;
    if (!word || said <= shown || said > 16) continue;
    const replies = repliesFor('states', [said, `${said} states`], [shown, `${shown} states`]);
    ask('states', `${nameOf(line)} may say how many states a cell has`, replies);
  }
  return shown;
}

/** Asks about a remark on what a press does, unless the caller has said it. */
export function askForRules({ remarks }: TypedGrid, rules: ToggleOptions): void {
  if (rules.preset || rules.effects || rules.buttons) return;
  const remarkOn = (subject: RegExp): Line | undefined =>
    remarks.find(({ text }) => subject.test(text.slice(0, 1000)));
  const onPattern = rules.pattern === undefined && remarkOn(PATTERN);
  if (onPattern) {
    const replies = repliesFor(
      'pattern',
      ['plus', 'The four at its sides'],
      ['x', 'The four diagonal ones'],
      ['square', 'All eight around it'],
      ['lines', 'Its row and column'],
      ['knight', "A knight's move away"],
    );
    ask('pattern', `${nameOf(onPattern)} may say which other cells a press changes`, replies);
  }
  const onWrap = rules.wrap === undefined && remarkOn(WRAP);
  if (onWrap) {
    const replies = repliesFor('wrap', [true, 'They wrap around'], [false, 'They do not']);
    ask('wrap', `${nameOf(onWrap)} may say that the edges wrap around`, replies);
  }
}
