import '@lights/element';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App, ServerApp } from './App';

const main = document.querySelector('main');
if (main.hasChildNodes()) hydrateRoot(main, <ServerApp />);
// At once, so that React sets the props before any game has loaded.
else flushSync(() => createRoot(main).render(<App />));
