import { isPhrase, type LabelSet, type Locale, type LocaleStrings } from '../labels/phrase';
import { LABEL_SETS } from './sets';

function stringsOf(set: LabelSet): LocaleStrings {
  return Object.fromEntries(
    Object.entries(set).map(([name, label]) => [name, isPhrase(label) ? label.english : label]),
  );
}

/** The games have English built in. This is the same as data, for a translation to start from. */
const en: Locale = {
  lang: 'en',
  ...Object.fromEntries(Object.entries(LABEL_SETS).map(([kind, set]) => [kind, stringsOf(set)])),
};

export default en;
