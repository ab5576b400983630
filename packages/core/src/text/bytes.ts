import { checkCells } from '../base/check';
import { asText } from '../base/code';
import { fail } from '../base/errors';

export type Bytes = ArrayBuffer | ArrayBufferView | ArrayLike<number>;

/** Every reader of a file's bytes starts here. `what` names the file, as in "an MBF file". */
export function checkBytes(file: Bytes, what: string, maxLength: number): Uint8Array {
  const checkLength = (length: unknown): number => {
    if (typeof length !== 'number') {
      fail('invalid-text', `Expected the bytes of ${what}, as arrayBuffer() gives them`);
    }
    return length > maxLength ? fail('too-large', `This is too long for ${what}`) : length;
  };
  if (!file || typeof file !== 'object') checkLength(undefined);
  if ('length' in file) {
    const length = checkLength(file.length);
    if (file instanceof Uint8Array) return file;
    return Uint8Array.from(asText(() => checkCells('the bytes', file, length, 255)));
  }
  // A buffer that went to a worker is empty, and cannot be viewed.
  if (!checkLength(file.byteLength)) return new Uint8Array();
  return ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
}
