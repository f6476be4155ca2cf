// `folder` is the site's path, with its closing slash. Several copies of the site may share an origin.

export const cachePrefix = (folder: string): string => `towerstep ${folder} `;

export const siteCacheName = (folder: string, release: string): string =>
  cachePrefix(folder) + release;

/** The editor and the engines, which are large, and so are stored only once they have been used. */
export const engineCacheName = (folder: string, release: string): string =>
  `${siteCacheName(folder, release)} engines`;
