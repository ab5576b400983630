export interface Section {
  readonly route: string;
  /** Where the navigation leads at first, if not to `route`. */
  readonly firstRoute?: string;
  readonly name: string;
  /** A picture for `Dots`. */
  readonly icon: string;
}

const section = (route: string, name: string, icon: string): Section => ({ route, name, icon });

export const SECTIONS = {
  play: section('/', 'Play', '.#./###/.#.'),
  daily: section('/daily', 'Daily', '###/.../.#.'),
  campaign: section('/campaign', 'Campaign', '..#/.##/###'),
  lesson: section('/lesson', 'Lesson', '.../#.#/.#.'),
  solve: section('/solve', 'Solve my board', '..#/#.#/.#.'),
  odds: section('/odds', 'Mine odds', '#../.+./..#'),
  mines: section('/mines', 'Minesweeper', '+##/+##/+..'),
  chain: section('/chain', 'Big Chain', '#../##./.#+'),
  tiles: section('/tiles', 'Number tiles', '.../#+#/...'),
  craps: { ...section('/craps', 'Craps', '#.#/#.#/#.#'), firstRoute: '/craps/chips' },
  dice: section('/dice', 'Dice', '#.#/.#./#.#'),
  make: section('/make', 'Make a puzzle', '..+/.#./#..'),
  playground: section('/playground', 'Playground', '#+./+.+/.+#'),
  progress: section('/progress', 'Progress and settings', '##./#../###'),
};

export function sectionOf(route: string): Section | undefined {
  const first = `/${route.split('/')[1]}`;
  if (first === '/play') return SECTIONS.play;
  return Object.values(SECTIONS).find((known) => known.route === first);
}

/** Whether the page at `route` is about one board, and so gives it the screen. */
export function isGameRoute(route: string): boolean {
  return /^\/($|campaign\/.|(play|daily|odds|mines|chain|tiles|craps|dice|g)(\/|$))/.test(route);
}
