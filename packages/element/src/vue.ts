export interface VueWatch {
  /** Stands for the prototype that was given, and notes each `name in element`. */
  readonly prototype: HTMLElement;
  readonly noteRead: (name: string) => void;
  readonly valueMeant: (name: string, written: unknown) => unknown;
}

/**
 * Vue writes `false` for `undefined` to a property that holds a boolean, which would switch off a
 * prop that is on by default. Its steps tell the two apart: it asks whether the element has the
 * property, and only for `undefined` does it read the property before it writes.
 */
export function watchForVue(prototype: HTMLElement): VueWatch {
  let asked: string | symbol | undefined;
  let read: string | undefined;

  return {
    prototype: new Proxy(prototype, {
      has(target, name) {
        [asked, read] = [name, undefined];
        queueMicrotask(() => (asked = read = undefined));
        return name in target;
      },
    }),
    noteRead(name) {
      [asked, read] = [undefined, asked === name ? name : undefined];
    },
    valueMeant(name, written) {
      const isRemoval = written === false && read === name;
      asked = read = undefined;
      return isRemoval ? undefined : written;
    },
  };
}
