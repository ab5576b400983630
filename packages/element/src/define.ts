import { classFor } from './element';
import { propsOf, prototypeFor, takeOwnProperties } from './properties';
import { readAttribute, spellingsOf } from './props';
import { fetchFor, type Tag } from './view';

/** The tags that wait to be defined, each with what gives an element of it its properties. */
const waiting = new Map<string, (element: Element) => void>();

/** A tag that is in the page already is defined once it can be played, so it has its `session`. */
export function defineTags(tags: readonly Tag[]): void {
  const ofAnyGame = spellingsOf(tags.flatMap(({ props }) => Object.keys(props)));
  const definitions = tags.map((tag) => defineTag(tag, ofAnyGame));
  if (waiting.size) Promise.allSettled(definitions).then(prepareNewElements());
}

async function defineTag(tag: Tag, ofAnyGame: ReadonlyMap<string, string>): Promise<void> {
  if (customElements.get(tag.name)) return;
  const prototype = prototypeFor(tag.props);
  const elements = [...document.querySelectorAll(tag.name)];
  if (elements.length) {
    waiting.set(tag.name, (element) => {
      Object.setPrototypeOf(element, prototype);
      takeOwnProperties(element, Object.keys(tag.props));
    });
    elements.forEach(prepare);
    await Promise.allSettled(elements.map((each) => fetchFor(each, tag, () => propsIn(each, tag))));
    waiting.delete(tag.name);
  }
  if (!customElements.get(tag.name))
    customElements.define(tag.name, classFor(tag, prototype, ofAnyGame));
}

function prepare(element: Element): void {
  if (!element.matches(':defined')) waiting.get(element.localName)?.(element);
}

/**
 * Vue and React set a property only where an element has it, and else an attribute, which cannot
 * hold a list or a function. They do so straight after `createElement`, before any observer hears
 * of the element. So that call is wrapped while a tag waits. Gives the function that ends this.
 */
function prepareNewElements(): () => void {
  const own = Object.getOwnPropertyDescriptor(document, 'createElement');
  const plain = document.createElement;
  function createElement(this: Document, ...args: Parameters<typeof plain>): HTMLElement {
    const element = plain.apply(this, args);
    prepare(element);
    return element;
  }
  document.createElement = createElement;

  // A server may still be sending the page.
  const observer = new MutationObserver(() => {
    for (const name of waiting.keys()) document.querySelectorAll(name).forEach(prepare);
  });
  observer.observe(document, { childList: true, subtree: true });

  return () => {
    observer.disconnect();
    if (document.createElement !== createElement) return;
    if (own) Object.defineProperty(document, 'createElement', own);
    else Reflect.deleteProperty(document, 'createElement');
  };
}

/** The props that an element will have once it is defined. */
function propsIn(element: Element, { props }: Tag): Record<string, unknown> {
  const nameOf = spellingsOf(Object.keys(props));
  const written = [...element.attributes].flatMap(({ name: attribute, value }) => {
    const name = nameOf.get(attribute);
    return name ? [[name, readAttribute(name, props[name], value)]] : [];
  });
  return { ...Object.fromEntries(written), ...propsOf(element) };
}
