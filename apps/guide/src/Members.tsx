// The parts of a reference page: a comment, a signature, and the members of a type.
import type { ReactElement } from 'react';
import {
  JSX,
  ReflectionKind,
  type Comment,
  type DeclarationReflection,
  type SomeType,
} from 'typedoc';
import { commentOf } from './names.ts';
import { Html, type Page } from './page.tsx';

const NOTES: Record<string, string> = {
  '@default': 'Default:',
  '@returns': 'Returns',
  '@throws': 'Throws',
  '@see': 'See',
  '@remarks': '',
};

/** A comment, but for its examples. */
export function Prose(props: {
  readonly comment: Comment | undefined;
  readonly page: Page;
}): ReactElement {
  const { summary = [], blockTags = [] } = props.comment ?? {};
  const notes = blockTags
    .filter(({ tag }) => tag in NOTES)
    .flatMap(({ tag, content }) => [
      { kind: 'text' as const, text: `\n\n${NOTES[tag]} ` },
      ...content,
    ]);
  return <Html html={props.page.prose([...summary, ...notes])} />;
}

/** The text under each of a comment's tags of one name. */
export function Tagged(props: {
  readonly tag: `@${string}`;
  readonly comment: Comment | undefined;
  readonly page: Page;
}): ReactElement[] {
  const tags = props.comment?.getTags(props.tag) ?? [];
  return tags.map(({ content }, at) => <Html key={at} html={props.page.prose(content)} />);
}

export function Signature(props: {
  readonly of: DeclarationReflection;
  readonly page: Page;
}): ReactElement[] {
  const { of: declaration, page } = props;
  const { context } = page;
  const { signatures, type, extendedTypes = [] } = declaration;
  const lines = signatures?.map((each) =>
    JSX.renderElement(context.memberSignatureTitle(each)),
  ) ?? [
    ...(type ? [JSX.renderElement(context.type(type))] : []),
    ...extendedTypes.map((each) => `extends ${JSX.renderElement(context.type(each))}`),
  ];
  return lines.map((html) => (
    <div
      key={html}
      className="signature"
      data-pagefind-ignore
      dangerouslySetInnerHTML={{ __html: html }}
    />
  ));
}

function fieldsOf(type: SomeType | undefined): DeclarationReflection[] {
  if (type?.type === 'reflection') return membersOf(type.declaration);
  return type?.type === 'union' || type?.type === 'intersection'
    ? type.types.flatMap(fieldsOf)
    : [];
}

/** All the members of an interface. Those of a type that its signature spells out need a comment. */
export const membersOf = ({ children, type }: DeclarationReflection): DeclarationReflection[] =>
  children?.filter(({ kind }) => kind !== ReflectionKind.Constructor) ??
  fieldsOf(type).filter(commentOf);

/** A list of more members than this starts with a link to each. */
const SHORT_LIST = 8;

export function Members(props: {
  readonly list: readonly DeclarationReflection[];
  readonly page: Page;
}): ReactElement {
  const { list, page } = props;
  const { router, model, slugger } = page.context;
  const ids = list.map(
    (member) => (member.parent === model && router.getAnchor(member)) || slugger.slug(member.name),
  );
  return (
    <>
      {list.length > SHORT_LIST && (
        <p className="member-index" data-pagefind-ignore>
          {list.map(({ name }, at) => (
            <a key={ids[at]} href={`#${ids[at]}`}>
              {name}
            </a>
          ))}
        </p>
      )}
      {list.map((member, at) => (
        <div
          key={ids[at]}
          className="member"
          data-pagefind-ignore={page.repeats.has(member) ? '' : undefined}
        >
          <h3 id={ids[at]}>
            {member.name}
            {member.flags.isOptional && '?'}
          </h3>
          <Signature of={member} page={page} />
          <Prose comment={commentOf(member)} page={page} />
          <Tagged tag="@example" comment={commentOf(member)} page={page} />
          <Members list={membersOf(member)} page={page} />
        </div>
      ))}
    </>
  );
}
