/** The package's own folder, from the source and from the bundle alike. */
export const PACKAGE_ROOT = new URL('../../', import.meta.url);
