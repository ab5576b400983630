import { createSession, verify } from '@lights/core/session';
import { setUp, type Case } from './subjects';
import { painted, ROUNDS, timed, until } from './timers';
import type { Added } from './types';

const added: Added = {
  async sessionMove(game) {
    const { subject, options, timeline } = setUp(game, 'long') as Case;
    const times = { long: [] as number[], fresh: [] as number[] };
    for (const name of ['long', 'fresh'] as const) {
      const config = { options, storage: localStorage, storageKey: name };
      const session = createSession(subject.core.rules, config);
      if (name === 'long') session.load(timeline.start, timeline.moves);
      for (let turn = 0; turn < 3 * ROUNDS; turn++) {
        const move = subject.next(session.getSnapshot().game, turn);
        times[name].push(await timed(() => session.play(move)));
      }
    }
    return times;
  },

  async verify(game) {
    const { subject, options, timeline } = setUp(game, 'long') as Case;
    const { rules } = subject.core;
    const { moves } = timeline;
    const check = (): void => {
      const verdict = verify(rules, { options, moves });
      if (!verdict.valid) throw new Error(verdict.reason);
    };
    const replay = (): unknown =>
      moves.reduce<typeof timeline.game>(
        (state, move) => rules.play(state, move),
        rules.create(options),
      );
    const times = { verify: [] as number[], replay: [] as number[] };
    for (let turn = 0; turn < 3; turn++) {
      times.verify.push(await timed(check));
      times.replay.push(await timed(replay));
    }
    return times;
  },

  tagPaint: (script) =>
    timed(async () => {
      const tag = document.body.appendChild(document.createElement('lights-puzzle'));
      await import(/* @vite-ignore */ script);
      await until(() => tag.shadowRoot?.querySelector('[data-cell]'));
      await painted();
    }),
};

Object.assign(window, { added });
