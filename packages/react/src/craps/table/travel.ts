/**
 * Tells each thing that travels, as `--dx` and `--dy`, how far off the other end of its trip is:
 * the `data-stop` that its `data-trip` names. The stylesheet does the moving.
 */
export function measureTrips(table: Element): void {
  const travellers = [...table.querySelectorAll<HTMLElement>('[data-trip]')];
  // The offsets of an earlier trip would skew this one's.
  for (const traveller of travellers) traveller.removeAttribute('style');
  const trips = travellers.map((traveller) => ({
    traveller,
    here: traveller.getBoundingClientRect(),
    there: table.querySelector(`[data-stop="${traveller.dataset.trip}"]`)?.getBoundingClientRect(),
  }));
  for (const { traveller, here, there = here } of trips) {
    traveller.style.setProperty('--dx', `${there.x - here.x + (there.width - here.width) / 2}px`);
    traveller.style.setProperty('--dy', `${there.y - here.y + (there.height - here.height) / 2}px`);
  }
}
