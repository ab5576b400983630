import { ref } from 'vue';

/** What the page binds. The test changes it through `window.state`. */
export function useState() {
  const state = {
    rows: ref(4),
    hide: ref(['undo']),
    remarks: ref(false),
    wrap: ref(true),
    start: ref(),
    game: ref(),
    heard: ref([]),
    letter: () => Object.assign(document.createElement('b'), { textContent: 'x' }),
  };
  globalThis.state = state;
  return state;
}
