// Runs each module in `examples/`, and renders each component of theirs that takes no props.
import { readdirSync } from 'node:fs';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createServer } from 'vite';

const vite = await createServer({ server: { middlewareMode: true, ws: false }, appType: 'custom' });
const files = readdirSync('examples').filter((file) => file.endsWith('.tsx'));
for (const file of files) {
  for (const [name, value] of Object.entries(await vite.ssrLoadModule(`/examples/${file}`))) {
    if (/^[A-Z]/.test(name) && value.length === 0) renderToString(createElement(value));
  }
}
await vite.close();
console.log(`ran ${files.length} examples`);
