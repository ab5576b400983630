// The public names, as a user knows them.
import {
  ReferenceReflection,
  ReflectionKind,
  type Comment,
  type DeclarationReflection,
  type ProjectReflection,
  type Reflection,
} from 'typedoc';

export const SORTS = ['Component', 'Hook', 'Tag', 'Function', 'Class', 'Constant', 'Type'] as const;
export type Sort = (typeof SORTS)[number];

/** To TypeScript, most components and hooks are only variables. */
export function sortOf(declaration: DeclarationReflection): Sort {
  const { name, kind } = declaration;
  if (/^Lights.+Element$/.test(name)) return 'Tag';
  if (kind === ReflectionKind.Class) return 'Class';
  if (!declaration.kindOf(ReflectionKind.Function | ReflectionKind.Variable)) return 'Type';
  if (/^use[A-Z]/.test(name)) return 'Hook';
  if (/^[A-Z][a-z]/.test(name) && !name.endsWith('Context')) return 'Component';
  return kind === ReflectionKind.Function ? 'Function' : 'Constant';
}

/** The declaration itself, where `name` only exports it again. */
export const targetOf = (name: DeclarationReflection): DeclarationReflection =>
  name instanceof ReferenceReflection
    ? (name.getTargetReflectionDeep() as DeclarationReflection)
    : name;

export const commentOf = (declaration: DeclarationReflection): Comment | undefined =>
  declaration.comment ?? declaration.signatures?.[0].comment;

export const modulesOf = (project: ProjectReflection): DeclarationReflection[] =>
  project.getChildrenByKind(ReflectionKind.Module);

/** What a module exports. Its one inner module holds the helper types that it does not. */
export const namesOf = (module: DeclarationReflection): DeclarationReflection[] =>
  (module.children ?? []).filter(({ kind }) => kind !== ReflectionKind.Module);

/** Whether a site can import this, or something that it is a part of. */
export const isPublic = ({ parent, kind }: Reflection): boolean =>
  kind === ReflectionKind.Module ? !!parent?.isProject() : !!parent && isPublic(parent);
