import { checkFields } from '../base/check';
import { equal } from '../base/equal';
import { plain } from '../base/plain';
import type { Game } from '../game';
import { helpOf } from '../history/help';
import { itemAt } from '../history/log';
import { outcomeOf, type Outcome } from '../history/outcome';
import { checkMoves, firstSlow, isOver } from '../history/steps';
import { begin, markHelped, record, recordAll, restart, seek, type Timeline } from '../timeline';
import { NEW_CLOCK } from './clock';
import { checkBeforeDeal, checkGiven, givesBoard, planDeal, seedOf } from './deal';
import { putAside, unpack } from './pack';
import type { Setup } from './setup';
import { isInProgress, sitAt, timed, type Aside, type Sitting } from './sitting';
import type { Actions, Cause, DealPlan } from './types';

/** What the actions work on. */
export interface Seat<G extends Game, Move, Options> {
  /** Takes up a newer save. */
  sync(): void;
  current(): Sitting<G, Move, Options>;
  /** Takes a change of the game, which a controlling parent may refuse. */
  propose(sitting: Sitting<G, Move, Options>): void;
  /** Takes a change that leaves the game as it is. */
  amend(change: (sitting: Sitting<G, Move, Options>) => Sitting<G, Move, Options>): void;
}

/** The history's own copy of it. */
const lastMove = <Move>({ steps, cursor }: Timeline<Game, Move>): Move | undefined =>
  cursor ? itemAt(steps, cursor - 1).move : undefined;

export function createActions<G extends Game, Move, Options>(
  setup: Setup<G, Move, Options>,
  seat: Seat<G, Move, Options>,
): Actions<G, Move, Options> {
  type Own = Sitting<G, Move, Options>;
  const { rules, now } = setup;

  function latest(): Own {
    seat.sync();
    return seat.current();
  }

  /** What was meant for one board must not land on another that a second tab has dealt since. */
  function onSameBoard(act: (from: Own) => void): void {
    // A caller that does not wait for a deferred deal gets it on the spot.
    if (seat.current().awaitsDeal && latest().awaitsDeal) newGame();
    const meant = seat.current().timeline.start;
    const from = latest();
    if (equal(from.timeline.start, meant)) act(from);
  }

  function propose(from: Own, next: Own, cause: Cause, move?: Move): void {
    const last = { cause, move, before: from.timeline.game };
    seat.propose(timed(rules, { ...next, last, hintRequested: false }, true, now()));
  }

  function asideAfter(from: Own, sameBoard: boolean): Aside<G, Move, Options> | undefined {
    if (isInProgress(from.timeline)) return putAside(setup, from, sameBoard);
    return from.aside && { ...from.aside, sameBoard: sameBoard && from.aside.sameBoard };
  }

  /** A game that a restart put aside gains from what is learnt of its board afterwards. */
  function taintAside({ aside }: Own): Aside<G, Move, Options> | undefined {
    if (!aside?.sameBoard || helpOf(aside.packed) === 'lasting') return aside;
    return { ...aside, packed: { ...aside.packed, helped: true, help: 'lasting' } };
  }

  /** Nor is it a first try any more, once its board is played beside it. */
  function markRetried(aside: Own['aside']): Own['aside'] {
    if (!aside?.sameBoard || aside.packed.retried) return aside;
    return { ...aside, packed: { ...aside.packed, retried: true } };
  }

  /** A seed, or a game that was handed over, fixes its draws. */
  function restartsAfresh({ dealt, chosen }: Own): boolean {
    const seed = seedOf(chosen ?? setup.options) ?? seedOf(setup.options);
    return !!rules.restartsAfresh && !!dealt && seed === undefined;
  }

  function goTo(target: (cursor: number) => number): void {
    onSameBoard((from) => {
      const { cursor, steps } = from.timeline;
      const timeline = seek(rules, from.timeline, target(cursor));
      if (timeline === from.timeline) return;
      const isUndo = timeline.cursor < cursor;
      const { move } = itemAt(steps, isUndo ? timeline.cursor : timeline.cursor - 1);
      propose(from, { ...from, timeline }, isUndo ? 'undo' : 'redo', move);
    });
  }

  function plan(given?: Options): DealPlan<Options> | undefined {
    if (given !== undefined) checkFields('options', given);
    // As a button's `onClick`, it is handed the event.
    const options = given && 'preventDefault' in (given as object) ? undefined : given;
    const { deals, chosen, timeline, awaitsDeal } = latest();
    if (!options && givesBoard(rules, chosen ?? setup.options)) return undefined;
    const isFirst = options ? seedOf(options) !== undefined : awaitsDeal;
    const dealing = { deals: isFirst ? 0 : deals + 1, chosen: options ?? chosen };
    const next = planDeal(setup, dealing, timeline.game);
    checkBeforeDeal(setup, next.options);
    return next;
  }

  function takeDeal(planned: DealPlan<Options>, game: G): void {
    checkFields('The plan', planned, ['options']);
    const { options, chosen } = planned;
    const isFirst = seat.current().awaitsDeal && !chosen;
    const from = latest();
    // Another tab has dealt it meanwhile.
    if (isFirst && !from.awaitsDeal) return;
    // A seed that is given is dealt, and later deals count on from it.
    const isNewSeed = chosen && seedOf(chosen) !== undefined && seedOf(chosen) === seedOf(options);
    const dealing = {
      deals: isFirst || isNewSeed ? 0 : from.deals + 1,
      chosen: chosen && plain(chosen),
      dealt: plain(options),
    };
    const next = sitAt<G, Move, Options>(begin(checkGiven(setup, game)), dealing);
    if (isFirst) seat.amend(() => next);
    else propose(from, { ...next, aside: asideAfter(from, false) }, 'newGame');
  }

  function newGame(options?: Options): void {
    const next = plan(options);
    if (next) takeDeal(next, rules.create(next.options));
  }

  function load(start: G, moves: readonly Move[] = [], outcome?: Outcome<G>): void {
    const timeline = recordAll(rules, checkGiven(setup, start), moves, outcome);
    const from = latest();
    const next = sitAt(timeline, { deals: from.deals, chosen: from.chosen });
    propose(from, { ...next, aside: asideAfter(from, false) }, 'load', lastMove(timeline));
  }

  function withHelp(from: Own): Own {
    const timeline = markHelped(from.timeline);
    const aside = taintAside(from);
    return timeline === from.timeline && aside === from.aside ? from : { ...from, timeline, aside };
  }

  function playOn(from: Own, move: Move, played?: G): void {
    const timeline = record(rules, from.timeline, move, played);
    if (timeline === from.timeline) return;
    const showsSecrets = from.aside?.sameBoard && rules.restart?.(timeline.game, timeline.start);
    const aside = markRetried(showsSecrets ? taintAside(from) : from.aside);
    propose(from, { ...from, timeline, aside }, 'move', lastMove(timeline));
  }

  return {
    play: (move) => onSameBoard((from) => playOn(from, move)),
    planMove(move) {
      const { game } = seat.current().timeline;
      return rules.isSlow?.(game, move) ? { game, move } : undefined;
    },
    takeMove(plan, played) {
      checkFields('The plan', plan, ['game', 'move']);
      const from = latest();
      if (equal(from.timeline.game, plan.game)) playOn(from, plan.move, checkGiven(setup, played));
    },
    undo: () => goTo((cursor) => cursor - 1),
    redo: () => goTo((cursor) => cursor + 1),
    seek: (moveCount) => goTo(() => moveCount),

    restart() {
      onSameBoard((from) => {
        const timeline = restart(rules, from.timeline);
        if (restartsAfresh(from)) {
          const dealt = plain(planDeal(setup, from, from.timeline.start).options);
          const next = sitAt(begin<G, Move>(rules.create(dealt), timeline.helped), {
            deals: from.deals,
            chosen: from.chosen,
            dealt,
          });
          return propose(from, { ...next, aside: asideAfter(from, false) }, 'restart');
        }
        const dealt = timeline.start === from.timeline.start ? from.dealt : undefined;
        const aside = asideAfter(from, true);
        const retried = from.timeline.steps.length > 0 || from.retried;
        propose(from, { ...from, timeline, dealt, aside, retried, clock: NEW_CLOCK }, 'restart');
      });
    },

    newGame,
    planDeal: plan,
    takeDeal,

    load: (start, moves) => load(start, moves),
    planLoad(start, moves = []) {
      const slowAt = firstSlow(rules, checkGiven(setup, start), checkMoves(moves));
      if (slowAt < 0) return undefined;
      const { game, cursor: at } = recordAll(rules, start, moves.slice(0, slowAt));
      const move = moves[slowAt];
      return rules.isSlow?.(game, move) ? { start, moves, at, game, move } : undefined;
    },
    takeLoad(plan, played) {
      checkFields('The plan', plan, ['start', 'game']);
      load(plan.start, plan.moves, outcomeOf(plan.at, plan.game, plan.move, played));
    },

    reopen() {
      const from = latest();
      if (!from.aside) return;
      const { packed, sameBoard } = from.aside;
      let reopened: Own;
      try {
        reopened = unpack(setup, packed);
      } catch {
        return seat.amend((sitting) => ({ ...sitting, aside: undefined }));
      }
      const aside = asideAfter({ ...from, aside: undefined }, sameBoard);
      // A board that was played or helped with must not be dealt again, unmarked.
      const isUntouched = from.dealt && !from.timeline.steps.length && !from.timeline.helped;
      const deals = Math.max(isUntouched ? from.deals - 1 : from.deals, reopened.deals);
      propose(from, { ...reopened, deals, aside }, 'reopen');
    },

    requestHint() {
      onSameBoard(({ timeline }) => {
        if (isOver(rules, timeline.game)) return;
        seat.amend((from) => ({ ...withHelp(from), hintRequested: true }));
      });
    },
    cancelHint() {
      seat.sync();
      seat.amend((from) => (from.hintRequested ? { ...from, hintRequested: false } : from));
    },
    markHelped: () => onSameBoard(() => seat.amend(withHelp)),
  };
}
