// The examples that the guide runs under their code.
import { readdirSync } from 'node:fs';
import { examplesIn } from '../../../build/examples.ts';

export interface LiveExample {
  readonly id: string;
  readonly code: string;
  /** The export to show. */
  readonly component: string;
}

const WITHOUT_PROPS =
  /^export (?:(default) function \w*|function ([A-Z]\w*)|const ([A-Z]\w*) = )\(\)/m;

/** For each example of a page, what runs it, if it exports a component that takes no props. */
export function liveExamplesOf(path: string): (LiveExample | undefined)[] {
  const page = /^docs\/(.+)\.md$/.exec(path)?.[1];
  if (!page) return [];
  return examplesIn(path).map((code, at) => {
    const component = WITHOUT_PROPS.exec(code)?.slice(1).find(Boolean);
    return component ? { id: `${page}-${at + 1}`, code, component } : undefined;
  });
}

export const allLiveExamples = (): LiveExample[] =>
  readdirSync('docs')
    .flatMap((file) => liveExamplesOf(`docs/${file}`))
    .filter((example) => !!example);
