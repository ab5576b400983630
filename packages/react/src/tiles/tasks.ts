// A module of its own, so that the search loads with the first hint. It is too quick to need a worker.
export { hint } from '@lights/core/tiles';
