// A tag's attributes are made from its component's props, so no doc comment lists them.
import { CommentTag, type ProjectReflection } from 'typedoc';
import { elementName, typeOf } from '../../../build/describe.ts';
import { readProps, type DescribedProp } from '../../../build/props.ts';
import { attributeOf, hasAttribute } from '../../../packages/element/src/props.ts';
import { TAGS, type Kind } from '../../../packages/element/src/tags.ts';

function entryOf(prop: DescribedProp): string {
  const type = prop.listWords ? prop.typeText : typeOf(prop).replace('readonly unknown[]', 'list');
  const fallback = prop.defaultText ? `Default: ${prop.defaultText}` : '';
  return [`### ${attributeOf(prop.name)}`, `\`${type}\``, prop.description, fallback].join('\n\n');
}

export function addAttributes(project: ProjectReflection): void {
  for (const [kind, props] of Object.entries(readProps())) {
    const page = project.getChildByName(['@lights/element', elementName(TAGS[kind as Kind])]);
    const text = [
      'Lists and objects are JSON. Each attribute is a property too, in camel case.',
      'In place of callbacks such as `onChange`, a tag fires the events of `LightsEventMap`. To choose a language, set `lang` on the tag or around it.',
      ...props.filter((prop) => hasAttribute(prop.name, prop)).map(entryOf),
    ].join('\n\n');
    page?.comment?.blockTags.push(new CommentTag('@attributes', [{ kind: 'text', text }]));
  }
}
