// Fits Pagefind's search box to what people type and do.
interface Search {
  applyOptions(options: object): void;
  triggerSearch: (words: string) => void;
}

declare const PagefindComponents: { getInstanceManager(): { getInstance(name: string): Search } };

/** A page must hold every word, so these would only hide the answer to a question. */
const FILLER =
  /(?<!\S)(?:how|what|which|where|why|when|do|does|can|is|are|has|have|i|my|a|an|the|to|of|in|for|from|with|give|take|return|mean)(?!\S)/gi;

/** The words of a question, and the names in `<Dice>`, `mines.create()` or `--lights-accent`. */
function wordsOf(typed: string): string {
  const plain = typed.replace(/[<>`?=/()]|--lights-|\.(?!js\b|\d)/g, ' ').trim();
  return typed.includes('"') ? typed : plain.replace(FILLER, '').trim() || plain;
}

export function fitSearch(): void {
  const search = PagefindComponents.getInstanceManager().getInstance('default');
  const trigger = search.triggerSearch.bind(search);
  search.triggerSearch = (typed) => trigger(wordsOf(typed));
  // The very word counts for more than a longer one, or than many mentions on a short page.
  search.applyOptions({ ranking: { pageLength: 0.6, termSimilarity: 3, termFrequency: 0.2 } });

  // The second half of a double click on Search lands beside the box, which would close it.
  let hasJustOpened = false;
  const ignoreSecond = (event: MouseEvent): void => {
    if (event.detail < 2) {
      hasJustOpened = !!(event.target as Element).closest('pagefind-modal-trigger');
    } else if (hasJustOpened) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener('mousedown', ignoreSecond, true);
  addEventListener('click', ignoreSecond, true);
}
