import { renderToString } from 'react-dom/server';
import { ServerApp } from './App';

export const html = renderToString(<ServerApp />);
