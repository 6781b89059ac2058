// Defaults are said once, in one line, so that the notices that matter stand out.
const ASSUMED = /^(?:.*: )?Assumed where not given: (.*)\.$/;

/** The notice that lists some defaults; none if there are none. */
export function assumed(defaults: readonly string[]): string[] {
  return defaults.length > 0 ? [`Assumed where not given: ${[...new Set(defaults)].join(', ')}.`] : [];
}

/** The notices of several teams and setups without repeats, and with all their defaults in one last line. */
export function foldNotices(notices: readonly string[]): string[] {
  const defaults = notices.flatMap((notice) => ASSUMED.exec(notice)?.[1].split(', ') ?? []);
  return [...new Set(notices.filter((notice) => !ASSUMED.test(notice))), ...assumed(defaults)];
}
