import '@lights/react/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { savedSlots } from './storage/gameKeys';
import './styles/index.css';

const SAVES_BEFORE_TIDYING = 100;

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

if (savedSlots().length > SAVES_BEFORE_TIDYING) {
  void import('./storage/saves').then(({ tidySaves }) => tidySaves(location.hash.slice(1)));
}
