/** For a control that changes the board from further down the page: brings the board into view. */
export function showGame(): void {
  const game = document.querySelector('.stage > .game');
  if (!game || game.getBoundingClientRect().top >= 0) return;
  // The game is the first thing on its page, and its size may be about to change.
  scrollTo(0, 0);
}

/** `change`, and then `showGame`. If it throws, the page stays where the message is. */
export const showingGame =
  <Given extends unknown[]>(change: (...given: Given) => void) =>
  (...given: Given): void => {
    change(...given);
    showGame();
  };
