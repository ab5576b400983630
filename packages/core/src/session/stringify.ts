/** A save's boards never change, so each is turned into text only once. */
const texts = new WeakMap<object, string>();
/** By a game's start: the moves that were saved last, and their text without its brackets. */
const lastMoves = new WeakMap<object, readonly [moves: readonly unknown[], text: string]>();

interface Parts {
  readonly start: object;
  readonly moves: readonly unknown[];
}

/** As `JSON.stringify`, but it works only on what is new since the game's last save. */
export function stringify(save: Parts): string {
  let text = '';
  for (const [name, value] of Object.entries(save)) {
    if (value === undefined) continue;
    text += `${text ? ',' : '{'}"${name}":${name === 'moves' ? movesText(save) : textOf(value)}`;
  }
  return `${text}}`;
}

function textOf(value: unknown): string {
  if (!value || typeof value !== 'object') return JSON.stringify(value);
  if (!texts.has(value)) texts.set(value, JSON.stringify(value));
  return texts.get(value) as string;
}

function movesText({ start, moves }: Parts): string {
  const last = lastMoves.get(start);
  const goesOn = last?.[0].every((move, at) => at < moves.length && move === moves[at]);
  const [kept, keptText] = last && goesOn ? last : [[], ''];
  const added = JSON.stringify(moves.slice(kept.length)).slice(1, -1);
  const text = keptText + (keptText && added && ',') + added;
  lastMoves.set(start, [moves, text]);
  return `[${text}]`;
}
