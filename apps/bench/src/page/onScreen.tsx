// The interfaces that draw: the component and the demo's page, both played through the DOM.
import { flushSync } from 'react-dom';
import { button, find, isWhole, openStage } from './stage';
import { STORAGE_KEY, timeRestores } from './storage';
import type { Case } from './subjects';
import { frameOf, note, rest, ROUNDS, timed, until } from './timers';
import type { Timings } from './types';

export function measureComponent(own: Case): Promise<Timings> {
  const show = openStage();
  const props = { ...own.options, storageKey: STORAGE_KEY };
  return measureOnScreen(own, (open) => show(open && <own.subject.Component {...props} />));
}

export function measureDemo(own: Case): Promise<Timings> {
  const link = `/g/${own.subject.core.encode(own.timeline.start)}`;
  const show = (open: boolean): unknown => (location.hash = open ? link : '/nowhere');
  // A linked game offers no New game, so deals are timed on the game's own page, as it opens.
  return measureOnScreen(own, show, async () => {
    const { kind } = own.timeline.game;
    if (own.size !== 'usual' || kind === 'dice') return;
    location.hash = kind === 'toggle' ? '/play/classic' : `/${kind}`;
    await until(() => button('newGame'));
  });
}

async function measureOnScreen(
  { subject, timeline }: Case,
  show: (open: boolean) => void,
  toOwnGame?: () => Promise<void>,
): Promise<Timings> {
  const timings: Timings = {};
  const input = async (name: keyof Timings, act: () => void): Promise<void> =>
    note(timings, name, await frameOf(() => flushSync(act)));
  timings.restore = await timeRestores(timeline, show);

  let { game } = timeline;
  for (let turn = 0; turn < ROUNDS; turn++) {
    const move = subject.next(game, turn);
    await until(isWhole);
    const target = find(subject.cellOf ? `[data-cell="${subject.cellOf(move)}"]` : '.lights-tray');
    target.scrollIntoView({ block: 'center', inline: 'center' });
    await rest();
    if (subject.cellOf) {
      const over = new PointerEvent('pointerover', { bubbles: true, pointerType: 'mouse' });
      await input('hover', () => target.dispatchEvent(over));
    }
    // The first click on a chain only selects it.
    if (game.kind === 'chain') await frameOf(() => target.click());
    await input('click', () => target.click());
    game = subject.core.rules.play(game, move);
    if (button('undo')) {
      await input('undo', () => button('undo')?.click());
      await frameOf(() => button('redo')?.click());
    }
    if (turn < 3 && button('hint')) {
      await input('asking', () => button('hint')?.click());
      const wait = await timed(() => until(() => find('[data-hint]')));
      note(timings, 'hint', (timings.asking?.[turn] ?? 0) + wait);
    }
  }
  await toOwnGame?.();
  for (let turn = 0; turn < ROUNDS && button('newGame'); turn++) {
    await until(isWhole);
    await input('deal', () => button('newGame')?.click());
  }
  return timings;
}
