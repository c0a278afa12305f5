/** The version in package.json, written in by the bundler. */
declare const APP_VERSION: string
