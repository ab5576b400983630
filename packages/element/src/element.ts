import { isSlipFor } from '@lights/core/internal';
import { warnOfUnknown } from '../../react/src/base/warnOfUnknown';
import { propsOf, setProp, settingsOf, takeOwnProperties } from './properties';
import { attributeOf, hasAttribute, readAttribute, spellingsOf } from './props';
import { watchSurroundings } from './surroundings';
import { createView, type Tag } from './view';

/** A tag's class. Its properties come from `prototype`, which `prototypeFor` made. */
export function classFor(
  tag: Tag,
  prototype: HTMLElement,
  ofAnyGame: ReadonlyMap<string, string>,
): CustomElementConstructor {
  const names = Object.keys(tag.props);
  const nameOf = spellingsOf(names.filter((name) => hasAttribute(name, tag.props[name])));

  const own = names.map(attributeOf);
  /** A misspelt attribute, or another game's. Any other may be the page's own, or a framework's. */
  const isMistake = (attribute: string): boolean =>
    !nameOf.has(attribute) &&
    !(attribute in HTMLElement.prototype) &&
    (ofAnyGame.has(attribute) || own.some((name) => isSlipFor(attribute, name)));

  return class extends HTMLElement {
    static observedAttributes = [...nameOf.keys()];

    static {
      Object.setPrototypeOf(this.prototype, prototype);
    }

    readonly #view = createView(this, tag, () => this.#refresh());
    readonly #observer = new MutationObserver(() => this.#refresh());
    /** The attributes that were there before the definition, where a property was set since. */
    readonly #outdated: Set<string>;
    #isStale = false;

    constructor() {
      super();
      takeOwnProperties(this, names);
      const settings = settingsOf(this);
      settings.onChange = () => this.#refresh();
      this.#outdated = new Set(
        this.getAttributeNames().filter((each) => settings.values.has(nameOf.get(each) ?? '')),
      );
    }

    get session(): unknown {
      this.#flush();
      return propsOf(this).session ?? this.#view.session();
    }

    set session(session: unknown) {
      setProp(this, 'session', session);
    }

    attributeChangedCallback(attribute: string, _old: string | null, text: string | null): void {
      if (this.#outdated.delete(attribute)) return;
      const name = nameOf.get(attribute) as string;
      setProp(this, name, text === null ? undefined : readAttribute(name, tag.props[name], text));
    }

    connectedCallback(): void {
      warnOfUnknown(`${tag.name} attribute`, this.getAttributeNames().filter(isMistake), own);
      watchSurroundings(this, this.#observer);
      this.#refresh();
    }

    disconnectedCallback(): void {
      this.#observer.disconnect();
      this.#refresh();
    }

    /** Goes to the board, as Tab would. */
    override focus(options?: FocusOptions): void {
      this.#flush();
      const stops = '[tabindex="0"], button:not(:disabled, [tabindex="-1"])';
      this.shadowRoot?.querySelector<HTMLElement>(stops)?.focus(options);
    }

    /** Changes that are made together, such as the two halves of a move in the DOM, count as one. */
    #refresh(): void {
      this.#isStale = true;
      queueMicrotask(() => this.#flush());
    }

    #flush(): void {
      if (!this.#isStale) return;
      this.#isStale = false;
      if (this.isConnected) this.#view.show(propsOf(this));
      else this.#view.hide();
    }
  };
}
