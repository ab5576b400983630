import '@lights/react/styles.css';
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';
import examples from 'virtual:examples';
import './examples.css';

export async function showExample(place: HTMLElement): Promise<void> {
  const Example = await examples[place.dataset.example as string]();
  createRoot(place).render(createElement(Example));
}
