declare global {
  /** Where the suite asks for CPU time: the main thread's, at each `console.timeStamp` so far. */
  var threadTimes: ((count: number) => Promise<number[]>) | undefined;
}

const wallTimes: number[] = [];

/** Notes the time, and gives the number of that note. */
export function stamp(): number {
  if (window.threadTimes) console.timeStamp();
  return wallTimes.push(performance.now()) - 1;
}

/** The milliseconds from each stamp to the next. */
export async function laps(stamps: readonly number[]): Promise<number[]> {
  const times = (await window.threadTimes?.(wallTimes.length)) ?? wallTimes;
  return stamps.slice(1).map((end, index) => times[end] - times[stamps[index]]);
}
