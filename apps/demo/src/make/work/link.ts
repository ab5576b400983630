import { addressOf, checkLength, fromBase64, toBase64 } from '../../link/links';
import { attempt } from '../../ui/attempt';
import { picturesIn } from '../player/pictures';
import { propsOf } from './props';
import { isAddress, packWork, unpackWork, type Work } from './work';

const CUT = 'The link was cut short or changed: copy all of it again';

/** The address of the game alone. It holds all of the puzzle but its pictures. */
export function linkTo(work: Work): string {
  if (!picturesIn(propsOf(work).scene).every(isAddress)) {
    throw new Error(
      'A link cannot hold a picture from a file. Put each picture on the web, and give its address in the Scene',
    );
  }
  // A file that no piece shows any more stays behind.
  const json = JSON.stringify(packWork(work), (name, value) =>
    /^\d+$/.test(name) && `${value}`.startsWith('data:') ? '' : value,
  );
  return addressOf(`/puzzle/${checkLength(toBase64(json))}`);
}

export function readLink(text: string): Work {
  checkLength(text);
  const { value } = attempt(() => JSON.parse(fromBase64(text)));
  if (!value) throw new Error(CUT);
  return unpackWork(value);
}
