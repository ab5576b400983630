import games from 'lights:games';
import { defineTags } from './define';

// A framework's server may import this too.
if (typeof customElements !== 'undefined') defineTags(games);
