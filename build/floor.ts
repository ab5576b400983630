import browserslist from 'browserslist';

export const browsers = browserslist();

// The list has each browser's oldest version last.
const oldest = new Map(
  browsers.map((each) => each.replace('_saf', '').split(' ') as [string, string]),
);

/** As compilers name them, such as `safari16.0`. */
export const oldestBrowsers = [...oldest].map(([name, version]) => name + version);
