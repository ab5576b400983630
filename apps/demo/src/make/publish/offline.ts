import { loadPart } from '@lights/react/internal';
import { loadLocale } from '../../playground/languages';
import { mapPictures, picturesIn } from '../player/pictures';
import { copyPicture } from '../scene/readPicture';
import { propsOf } from '../work/props';
import { isAddress, type Work } from '../work/work';
import { pageOf } from './page';

const loadPlayer = (): Promise<typeof import('lights:player')> => import('lights:player');

/** The puzzle as a page that needs no network. A picture that has an address is copied into it. */
export async function offlinePageOf(work: Work): Promise<string> {
  const props = propsOf(work);
  const listed = picturesIn(props.scene);
  const [{ default: player }, locale, pictures] = await Promise.all([
    loadPart(loadPlayer),
    work.language === 'en' ? undefined : loadLocale(work.language),
    Promise.all(listed.map((picture) => (isAddress(picture) ? copyPicture(picture) : picture))),
  ]);
  const scene = mapPictures(props.scene, (picture) => `${listed.indexOf(picture)}`);
  return pageOf({ props: { ...props, scene, locale }, pictures }, player);
}
