import { loadPart } from '../base/part';
import { perform, type Job, type Tasks, type Workplace } from './protocol';

/** The longest that background work may hold up the page's own thread. */
const BACKGROUND_MS = 150;

/** Does a job where no worker will. */
export async function runOnPage(workplace: Workplace, job: Job): Promise<void> {
  try {
    const { tasks } = await loadPart(workplace.load);
    // The page first gets a turn, to show that it is thinking.
    await new Promise((resolve) => setTimeout(resolve));
    if (job.signal?.aborted) return;
    const isLong = (job.request.options.timeMs ?? Infinity) > BACKGROUND_MS;
    if (job.background && isLong) performBriefly(tasks, job);
    else perform(tasks, job.request, job.hear);
  } catch (error) {
    job.hear({ type: 'error', message: (error as Error).message });
  }
}

function performBriefly(tasks: Tasks, { request, hear }: Job): void {
  const deadline = Date.now() + BACKGROUND_MS;
  const options = { ...request.options, timeMs: BACKGROUND_MS };
  perform(tasks, { ...request, options }, (reply) => {
    const isCut =
      reply.type === 'result' && reply.value instanceof Object && Date.now() >= deadline;
    hear(isCut ? { ...reply, value: Object.assign(reply.value as object, { cut: true }) } : reply);
  });
}
