// The page of a module, or of one of its names.
import type { ReactElement } from 'react';
import { ReflectionKind, type DeclarationReflection, type Reflection } from 'typedoc';
import type { Group } from './contents.ts';
import { Members, membersOf, Prose, Signature, Tagged } from './Members.tsx';
import {
  commentOf,
  isPublic,
  modulesOf,
  namesOf,
  sortOf,
  SORTS,
  targetOf,
  type Sort,
} from './names.ts';
import { Html, type Page } from './page.tsx';

interface Props {
  readonly of: DeclarationReflection;
  readonly page: Page;
}

const plural = (sort: Sort): string => (sort === 'Class' ? 'Classes' : `${sort}s`);

function groupsOf(module: DeclarationReflection): [string, DeclarationReflection[]][] {
  const names = namesOf(module).toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  return SORTS.map((sort): [string, DeclarationReflection[]] => [
    plural(sort),
    names.filter((name) => sortOf(targetOf(name)) === sort),
  ]).filter(([, group]) => group.length > 0);
}

/** The modules, and the names of the one that `model` is in. Its types are on its own page. */
export function contentsOf(model: Reflection, { context }: Page): Group[] {
  const modules = modulesOf(model.project);
  const own = modules.filter((module) => [model, model.parent].includes(module));
  const groups = own.flatMap(groupsOf).filter(([title]) => title !== 'Types');
  return [['Modules', modules] as const, ...groups].map(([title, names]) => ({
    title,
    links: names.map((each) => ({
      title: each.name,
      url: context.router.getFullUrl(targetOf(each)),
    })),
  }));
}

function Heading({ text, page }: { readonly text: string; readonly page: Page }): ReactElement {
  return <Html html={page.prose([{ kind: 'text', text: `## ${text}` }])} />;
}

function Module({ of: module, page }: Props): ReactElement {
  return (
    <div data-pagefind-ignore>
      {groupsOf(module).map(([title, names]) => (
        <section key={title}>
          <Heading text={title} page={page} />
          <dl className="names">
            {names.map((name) => (
              <div key={name.name}>
                <dt>
                  <a href={page.context.urlTo(targetOf(name))}>{name.name}</a>
                </dt>
                <dd>
                  <Html html={page.prose(commentOf(targetOf(name))?.getShortSummary(true) ?? [])} />
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </div>
  );
}

/** The types whose members a caller needs at hand: a component's props, or a function's options. */
function typesUsedBy(name: DeclarationReflection): DeclarationReflection[] {
  const { type } = name;
  const signature = (type?.type === 'reflection' ? type.declaration : name).signatures?.[0];
  const types = signature
    ? [...(signature.parameters ?? []).map((each) => each.type), signature.type]
    : (type?.type === 'reference' && type.typeArguments) || [];
  return types
    .map((each) => each?.type === 'reference' && each.reflection)
    .filter((each): each is DeclarationReflection => !!each && each.isDeclaration())
    .filter((each) => /(Props|Options|Config|Definition|Controller|Getters)$/.test(each.name));
}

function Name({ of: name, page }: Props): ReactElement {
  const sort = sortOf(name);
  const comment = commentOf(name);
  const members = sort === 'Tag' ? [] : membersOf(name);
  const used = ['Component', 'Hook', 'Function'].includes(sort) ? typesUsedBy(name) : [];
  const section = (title: string, tag: `@${string}`): ReactElement | false =>
    !!comment?.getTag(tag) && (
      <section data-pagefind-ignore>
        <Heading text={title} page={page} />
        <Tagged tag={tag} comment={comment} page={page} />
      </section>
    );
  return (
    <>
      <Prose comment={comment} page={page} />
      {sort !== 'Component' && sort !== 'Tag' && <Signature of={name} page={page} />}
      {section('Example', '@example')}
      {section('Attributes', '@attributes')}
      {members.length > 0 && (
        <section>
          <Heading text="Members" page={page} />
          <Members list={members} page={page} />
        </section>
      )}
      {[...new Set(used)].map((type) => (
        <section key={type.name} data-pagefind-ignore>
          <Heading text={type.name} page={page} />
          <Members list={membersOf(type)} page={page} />
        </section>
      ))}
    </>
  );
}

export function Reference({ of: model, page }: Props): ReactElement {
  const isModule = model.kind === ReflectionKind.Module;
  const module = model.parent as DeclarationReflection;
  const about = isPublic(model) ? (
    <>
      {sortOf(model)} in <a href={page.context.urlTo(module)}>{module.name}</a>
    </>
  ) : (
    'A part of other types. No package exports it.'
  );
  return (
    <>
      <h1>
        {model.name}
        {model.typeParameters && (
          <small>{`<${model.typeParameters.map(({ name }) => name).join(', ')}>`}</small>
        )}
      </h1>
      {isModule ? (
        <>
          <Prose comment={model.comment} page={page} />
          <Module of={model} page={page} />
        </>
      ) : (
        <>
          <p className="sort">{about}</p>
          <Name of={model} page={page} />
        </>
      )}
    </>
  );
}
