import { readAttribute, spellingsOf, type Prop } from './props';
import { watchForVue } from './vue';

/** What an element's props are set to. It has them before it is defined, too. */
export interface Settings {
  readonly values: Map<string, unknown>;
  onChange?: (() => void) | undefined;
}

const settings = new WeakMap<Element, Settings>();

export function settingsOf(element: Element): Settings {
  if (!settings.has(element)) settings.set(element, { values: new Map() });
  return settings.get(element) as Settings;
}

export const propsOf = (element: Element): Record<string, unknown> =>
  Object.fromEntries([...settingsOf(element).values].filter(([, value]) => value != null));

export function setProp(element: Element, name: string, value: unknown): void {
  const { values, onChange } = settingsOf(element);
  values.set(name, value ?? undefined);
  onChange?.();
}

/** The prototype that gives an element a property for each prop, under each of its spellings. */
export function prototypeFor(props: Readonly<Record<string, Prop>>): HTMLElement {
  const nameOf = spellingsOf(Object.keys(props));

  class WithProps extends HTMLElement {
    /** Vue takes a property away by setting it to 0 or '', and then removing its attribute. */
    override removeAttribute(attribute: string): void {
      super.removeAttribute(attribute);
      const name = nameOf.get(attribute);
      if (name) setProp(this, name, undefined);
    }
  }

  const vue = watchForVue(WithProps.prototype);
  for (const [spelling, name] of nameOf) {
    Object.defineProperty(WithProps.prototype, spelling, {
      configurable: true,
      get(this: Element) {
        vue.noteRead(spelling);
        return settingsOf(this).values.get(name);
      },
      set(this: Element, given: unknown) {
        const value = vue.valueMeant(spelling, given);
        // Frameworks set a property where there is one, also to a template's plain text.
        const read = typeof value === 'string' ? readAttribute(name, props[name], value) : value;
        setProp(this, name, read);
      },
    });
  }
  return vue.prototype;
}

/** A property that was set before the element had that prototype hides its accessor. */
export function takeOwnProperties(element: Element, names: readonly string[]): void {
  for (const name of names.filter((each) => Object.hasOwn(element, each))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}
