import { loadPart } from '../base/part';
import type { Tasks, Workplace } from './protocol';
import type { TaskOptions } from './useAnswer';

type OptionsOf<Task extends Tasks[string]> = Parameters<Task>[1] & object extends never
  ? object
  : NonNullable<Parameters<Task>[1]>;
type ProgressOf<Options> = Options extends {
  onProgress?: ((progress: infer P) => void) | undefined;
}
  ? P
  : never;

const loadPool = (): Promise<typeof import('./pool')> => import('./pool');

/** Runs one of a game's tasks off the page's thread. Nothing loads until the first call. */
export async function runTask<Own extends Tasks, Name extends keyof Own & string>(
  workplace: Workplace<Own>,
  name: Name,
  input: Parameters<Own[Name]>[0],
  options?: Omit<OptionsOf<Own[Name]>, 'now' | 'onProgress'> &
    TaskOptions<ProgressOf<OptionsOf<Own[Name]>>>,
): Promise<ReturnType<Own[Name]>> {
  const { submit } = await loadPart(loadPool);
  return submit(workplace, name, input, options) as Promise<ReturnType<Own[Name]>>;
}
