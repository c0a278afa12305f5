/**
 * The region whose formats the system uses. `locale` is Electron's `getSystemLocale`, which need not
 * be a language tag: `de-DE@euro`, `en-US@rg=fizzzz` on a Mac set to Finland, `en-US@posix` for none.
 */
export function systemRegion(locale: string, env: NodeJS.ProcessEnv): string | null {
  // Linux desktops keep their choice of formats here, and Chromium reads only that of messages.
  const name = env.LC_ALL || env.LC_TIME || locale
  if (name.endsWith('@posix')) return null
  const [, region] =
    /[@;]rg=([a-z]{2})/i.exec(name) ?? /^[^.@]*[-_]([A-Z]{2}|\d{3})\b/.exec(name) ?? []
  return region?.toUpperCase() ?? null
}
