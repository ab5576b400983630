import { atom } from 'nanostores';

/** Whether the browser has promised to keep the site's storage. Undefined until it has answered. */
export const isPersisted = atom<boolean | undefined>(undefined);

let asked = false;

async function learn(question: 'persist' | 'persisted'): Promise<void> {
  try {
    isPersisted.set(await navigator.storage[question]());
  } catch {
    // Over plain HTTP, or with storage blocked, there is no one to ask.
    isPersisted.set(false);
  }
}

export const checkPersisted = (): Promise<void> => learn('persisted');
export const askToPersist = (): Promise<void> => learn('persist');

/** For when there is progress to keep. Once a visit, since Firefox passes the question on. */
export function askOnceToPersist(): void {
  if (asked) return;
  asked = true;
  askToPersist();
}
