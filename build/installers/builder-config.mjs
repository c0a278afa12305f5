import { downloadFolder } from '../../electron/cli/runtime.mjs'
import { AUTHORS, DESKTOP_ENTRY, homePage, REPLAY_TYPE } from './about.mjs'

/** @import { Configuration, WindowsConfiguration } from 'electron-builder' */

const LAUNCHER = { from: 'build/installers/gemfall', to: 'bin/gemfall' }

const AZURE_SETTINGS = [
  'AZURE_SIGNING_ENDPOINT',
  'AZURE_SIGNING_ACCOUNT',
  'AZURE_SIGNING_PROFILE',
  'AZURE_SIGNING_PUBLISHER',
]

/**
 * Signing in Azure's Trusted Signing, if it is set up. The builder then takes no notice of a .pfx.
 * @param {NodeJS.ProcessEnv} env
 * @returns {WindowsConfiguration}
 */
function cloudSigning(env) {
  const missing = AZURE_SETTINGS.filter((name) => !env[name])
  if (missing.length === AZURE_SETTINGS.length) return {}
  if (missing.length > 0) throw new Error(`Signing in Azure also needs ${missing.join(', ')}.`)
  const [
    endpoint = '',
    codeSigningAccountName = '',
    certificateProfileName = '',
    publisherName = '',
  ] = AZURE_SETTINGS.map((name) => env[name])
  return {
    azureSignOptions: { endpoint, codeSigningAccountName, certificateProfileName, publisherName },
  }
}

/**
 * electron-builder's configuration. The deb is made from its result, by installers/deb.mjs.
 * @param {NodeJS.ProcessEnv} env
 * @returns {Configuration}
 */
export function builderConfig(env) {
  return {
    appId: 'app.gemfall.desktop',
    copyright: `Copyright © 2026 ${AUTHORS}`,
    extraMetadata: {
      main: 'dist/cli/installed.js',
      homepage: homePage(env),
      author: { name: AUTHORS },
    },
    directories: { buildResources: 'build/icons' },
    artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
    publish: null,

    files: ['dist/cli/**', 'dist/electron/**', 'dist/renderer/**', '!node_modules/**'],
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: 'dist/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
    ],
    // Windows and Linux word their own dialogs, so Chromium's other languages would only add weight.
    electronLanguages: ['en-GB', 'en-US'],
    npmRebuild: false,
    electronFuses: {
      runAsNode: false,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      grantFileProtocolExtraPrivileges: false,
      // There are no cookies, and this would have macOS ask for the keychain at every start.
      enableCookieEncryption: false,
    },

    fileAssociations: [
      { ...REPLAY_TYPE, description: REPLAY_TYPE.name, role: 'Viewer', rank: 'Owner' },
    ],

    win: {
      icon: 'build/icons/icon.ico',
      extraResources: [{ from: 'build/installers/gemfall.cmd', to: 'bin/gemfall.cmd' }],
      ...cloudSigning(env),
    },
    nsis: {
      artifactName: '${productName}-${version}-setup.${ext}',
      include: 'build/installers/command.nsh',
      deleteAppDataOnUninstall: false,
      differentialPackage: false,
    },
    portable: {
      artifactName: '${productName}-${version}-portable.${ext}',
      // Otherwise all launches share a folder, and a second deletes the files of the first.
      // The typings say that `false` gives each its own, but NsisTarget.js does so only for `true`.
      unpackDirName: true,
    },

    mac: {
      icon: 'build/icons/icon.icns',
      category: 'public.app-category.puzzle-games',
      // macOS words its dialogs and menu items in a language for which the app has an .lproj folder.
      electronLanguages: ['en', 'es', 'de', 'fr', 'pt'],
      extraResources: [
        LAUNCHER,
        // Elsewhere these lie beside the program. A Mac app is one bundle, so they go inside.
        { from: `${downloadFolder()}/dist/LICENSE`, to: 'LICENSE.electron.txt' },
        { from: `${downloadFolder()}/dist/LICENSES.chromium.html`, to: 'LICENSES.chromium.html' },
      ],
      // Apple silicon runs nothing unsigned, so with no certificate the signature is ad hoc.
      ...(env.CSC_LINK || env.CSC_NAME ? {} : { identity: '-', hardenedRuntime: false }),
    },
    dmg: { writeUpdateInfo: false },

    linux: {
      icon: 'build/icons',
      category: DESKTOP_ENTRY.Categories,
      syncDesktopName: true,
      desktop: { entry: DESKTOP_ENTRY },
      extraResources: [LAUNCHER],
    },
    // The default runtime needs libfuse2, which Ubuntu has not had since 22.04. This one is static.
    toolsets: { appimage: '1.0.3' },
  }
}
