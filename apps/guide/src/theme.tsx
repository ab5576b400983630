// Our look for TypeDoc's pages. Its own fails on a narrow phone and with a screen reader.
import { renderToStaticMarkup } from 'react-dom/server';
import { DefaultTheme, type DeclarationReflection, type PageEvent, type Reflection } from 'typedoc';
import { CONTENTS } from './contents.ts';
import { Layout } from './Layout.tsx';
import { liveExamplesOf } from './live.ts';
import { isPublic } from './names.ts';
import { Html, type Page } from './page.tsx';
import { linkableNames, withFocus, withLinks, withLiveExamples, withoutIcons } from './prose.ts';
import { contentsOf, Reference } from './Reference.tsx';
import { repeatedMembers } from './repeats.ts';
import { pathOf } from './router.ts';

/** Every engine has a `create`, so a name's title tells whose it is. */
const titleOf = ({ name, parent }: Reflection): string =>
  parent?.isDeclaration() ? `${name} in ${parent.name}` : name;

export class GuideTheme extends DefaultTheme {
  private names?: Map<string, Reflection>;
  private repeats?: Page['repeats'];

  override render(event: PageEvent<Reflection>): string {
    const { model, project, url } = event;
    const context = this.getRenderContext(event);
    const names = (this.names ??= linkableNames(project));
    const urlOf = (name: string): string | undefined => {
      const target = names.get(name);
      return target && context.urlTo(target);
    };
    const page: Page = {
      context,
      prose: (parts) => withFocus(withLinks(withoutIcons(context.markdown(parts)), urlOf)),
      repeats: (this.repeats ??= repeatedMembers(project)),
    };

    // Writing it collects its headings.
    const article = renderToStaticMarkup(
      model.isDocument() ? (
        <Html html={withLiveExamples(page.prose(model.content), liveExamplesOf(pathOf(model)))} />
      ) : (
        <Reference of={model as DeclarationReflection} page={page} />
      ),
    );
    const html = renderToStaticMarkup(
      <Layout
        url={url}
        title={model.isDocument() ? event.pageHeadings[0].text : titleOf(model)}
        contents={url.startsWith('api/') ? contentsOf(model, page) : CONTENTS}
        headings={event.pageHeadings}
        isSearched={model.isDocument() || isPublic(model)}
        article={article}
      />,
    );
    return `<!doctype html>${html}`;
  }
}
