export const shownFaces = () =>
  [...document.querySelectorAll('[data-face]')].map((die) => +die.dataset.face);
