// `folder` is the site's path, with its closing slash. Several copies of the site may share an origin.

export const cachePrefix = (folder: string): string => `towerstep ${folder} `;

export const siteCacheName = (folder: string, release: string): string =>
  cachePrefix(folder) + release;

/** The editor and the engines. It outlasts a release. */
export const engineCacheName = (folder: string): string => `${cachePrefix(folder)}engines`;
