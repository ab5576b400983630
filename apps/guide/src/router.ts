import { relative } from 'node:path';
import {
  BaseRouter,
  TypeParameterReflection,
  type DocumentReflection,
  type PageDefinition,
  type ProjectReflection,
  type Reflection,
  type RouterTarget,
} from 'typedoc';

/** Where a page is in the repository. */
export const pathOf = (page: DocumentReflection): string =>
  relative('.', page.project.files.getReflectionPath(page) as string).replaceAll('\\', '/');

const MOVED: Record<string, string> = {
  'README.md': 'index',
  'CHANGELOG.md': 'changelog',
  '.ci/README.md': 'checks',
  'apps/guide/api.md': 'api/index',
};

/** Gives addresses such as `brand.html` and `api/core/mines/create.html`. */
export class GuideRouter extends BaseRouter {
  protected override getIdealBaseName(page: Reflection): string {
    if (page.isDocument()) {
      const path = pathOf(page);
      return MOVED[path] ?? path.replace(/^docs\/|(\/README)?\.md$/g, '');
    }
    const name = page.getFullName('/').replace('<internal>', 'helpers');
    return name.replace('@lights', 'api');
  }

  protected override buildAnchors(target: RouterTarget, page: RouterTarget): void {
    // A type's parameters have no entry to link to.
    if (!(target instanceof TypeParameterReflection)) super.buildAnchors(target, page);
  }

  override buildPages(project: ProjectReflection): PageDefinition[] {
    // The README is the front page, so the project needs none of its own.
    this.fullUrls.set(project, 'index.html');
    const pages: PageDefinition[] = [];
    for (const child of project.childrenIncludingDocuments ?? [])
      this.buildChildPages(child, pages);
    return pages;
  }
}
