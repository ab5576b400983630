// The interfaces that draw: the component and the demo's page, both played through the DOM.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { seedStorage, STORAGE_KEY } from './storage';
import type { Case } from './subjects';
import { frameOf, note, painted, rest, ROUNDS, timed, until } from './timers';
import type { Timings } from './types';

const find = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement;
const button = (name: string): HTMLElement | null => find(`[data-action="${name}"]`);
const shown = (): unknown => find('.lights[data-frame]:not([data-pending])');

export function measureComponent(own: Case): Promise<Timings> {
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  const props = { ...own.options, storageKey: STORAGE_KEY };
  return measureOnScreen(own, (open) =>
    flushSync(() => root.render(open && <own.subject.Component {...props} />)),
  );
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
  const reopen = async (): Promise<number> => {
    await rest();
    show(false);
    await until(() => !shown());
    if (localStorage.length) seedStorage(timeline);
    return timed(async () => {
      show(true);
      await until(shown);
      await painted();
    });
  };
  await reopen();
  for (let turn = 0; turn < 3; turn++) note(timings, 'restore', await reopen());

  let { game } = timeline;
  for (let turn = 0; turn < ROUNDS; turn++) {
    const move = subject.next(game, turn);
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
    await input('deal', () => button('newGame')?.click());
  }
  return timings;
}
