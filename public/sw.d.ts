/** What `site finish` tells the service worker. Paths are relative to the site's root. */
declare const BUILD: {
  version: string;
  /** HTML. The start page is the empty path. */
  pages: string[];
  /** The files in `app-<version>/`, each with its integrity value. */
  code: Record<string, string>;
  /** The same for each language that is stored only once a page speaks it. */
  languages: Record<string, Record<string, string>>;
  /** Files that suit any version, such as icons. */
  assets: string[];
};
