import { scheme } from '../../../demo/src/storage/settings';
import { fitSearch } from './search';
import './guide.css';
import 'virtual:highlight.css';

// The guide is light or dark as the demo is. Each of these is read by another stylesheet.
scheme.value.subscribe((chosen) => {
  Object.assign(document.documentElement.dataset, { scheme: chosen, theme: chosen });
});

fitSearch();

for (const button of document.querySelectorAll('pre > button')) {
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText((button.previousElementSibling as HTMLElement).innerText);
    button.textContent = 'Copied';
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  });
}

// Where the contents scroll by themselves, this page's entry starts in view.
const current = document.querySelector<HTMLElement>('#contents [aria-current]');
current?.offsetParent?.scrollTo(0, current.offsetTop - innerHeight / 2);

for (const place of document.querySelectorAll<HTMLElement>('[data-example]')) {
  void import('./showExample').then(({ showExample }) => showExample(place));
}
