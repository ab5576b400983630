import { TogglePuzzle } from '@lights/react';
import '@lights/react/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('app') as HTMLElement).render(
  <StrictMode>
    <TogglePuzzle />
  </StrictMode>,
);
