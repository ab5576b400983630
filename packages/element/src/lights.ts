import games from 'lights:games';
import { defineTag } from './element';

// A framework's server may import this too.
if (typeof customElements !== 'undefined') games.forEach(defineTag);
