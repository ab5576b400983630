import { attributeOf, hasAttribute, readAttribute } from './props';
import { watchSurroundings } from './surroundings';
import { createView, fetchFor, type Tag } from './view';

/** A tag that is in the page already is defined once it can be played, so it has its `session`. */
export function defineTag(tag: Tag): void {
  function define(): void {
    if (!customElements.get(tag.name)) customElements.define(tag.name, classFor(tag));
  }

  const fetches = [...document.querySelectorAll(tag.name)].map((each) =>
    fetchFor(each, tag, propsBeforeDefined(each, tag)),
  );
  if (fetches.length) Promise.allSettled(fetches).then(define);
  else define();
}

function propsBeforeDefined(element: Element, tag: Tag): Record<string, unknown> {
  const props = Object.entries(tag.props).map(([name, prop]) => {
    const text = element.getAttribute(attributeOf(name));
    const fromText = text === null ? undefined : readAttribute(name, prop, text);
    return [name, Reflect.get(element, name) ?? fromText];
  });
  return Object.fromEntries(props);
}

function classFor(tag: Tag): CustomElementConstructor {
  const names = Object.keys(tag.props);
  const nameOf = new Map(
    names
      .filter((name) => hasAttribute(name, tag.props[name]))
      .map((name) => [attributeOf(name), name]),
  );

  return class extends HTMLElement {
    static observedAttributes = [...nameOf.keys()];

    static {
      for (const name of names) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get() {
            return this.#get(name);
          },
          set(value) {
            // Frameworks set a property where there is one, also to a template's plain text.
            const read =
              typeof value === 'string' ? readAttribute(name, tag.props[name], value) : value;
            this.#set(name, read);
          },
        } satisfies ThisType<InstanceType<typeof this>> & PropertyDescriptor);
      }
    }

    readonly #props: Record<string, unknown> = {};
    readonly #view = createView(this, tag, () => this.#refresh());
    readonly #observer = new MutationObserver(() => this.#refresh());
    #isStale = false;

    attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
      const name = nameOf.get(attribute) as string;
      this.#set(name, text === null ? undefined : readAttribute(name, tag.props[name], text));
    }

    connectedCallback(): void {
      // A property that was set before the tag was defined hides its accessor.
      for (const name of names.filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      watchSurroundings(this, this.#observer);
      this.#refresh();
    }

    disconnectedCallback(): void {
      this.#observer.disconnect();
      this.#refresh();
    }

    /** Vue takes a property away by setting it to 0 or '', and then removing its attribute. */
    override removeAttribute(attribute: string): void {
      super.removeAttribute(attribute);
      const name = nameOf.get(attributeOf(attribute));
      if (name) this.#set(name, undefined);
    }

    /** Goes to the board, as Tab would. */
    override focus(options?: FocusOptions): void {
      this.#flush();
      const stops = '[tabindex="0"], button:not(:disabled, [tabindex="-1"])';
      this.shadowRoot?.querySelector<HTMLElement>(stops)?.focus(options);
    }

    #get(name: string): unknown {
      if (name !== 'session') return this.#props[name];
      this.#flush();
      return this.#props.session ?? this.#view.session();
    }

    #set(name: string, value: unknown): void {
      if (value == null) delete this.#props[name];
      else this.#props[name] = value;
      this.#refresh();
    }

    /** Changes that are made together, such as the two halves of a move in the DOM, count as one. */
    #refresh(): void {
      this.#isStale = true;
      queueMicrotask(() => this.#flush());
    }

    #flush(): void {
      if (!this.#isStale) return;
      this.#isStale = false;
      if (this.isConnected) this.#view.show({ ...this.#props });
      else this.#view.hide();
    }
  };
}
