/** @import { Configuration } from 'electron-builder' */

/**
 * electron-builder's configuration.
 * @param {NodeJS.ProcessEnv} env
 * @returns {Configuration}
 */
export function builderConfig(env) {
  // A deb must name a home page and a maintainer. On GitHub they are the repository's.
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = env
  const homepage = server && repository ? `${server}/${repository}` : 'https://gemfall.invalid'
  const maintainer = `The Gemfall contributors <noreply@${new URL(homepage).hostname}>`

  return {
    appId: 'app.gemfall.desktop',
    copyright: 'Copyright © 2026 The Gemfall contributors',
    extraMetadata: { homepage, author: { name: 'The Gemfall contributors' } },
    directories: { output: 'release', buildResources: 'build/icons' },
    artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
    publish: null,

    files: ['dist/electron/**', 'dist/renderer/**', '!node_modules/**'],
    extraResources: [
      { from: 'LICENSE', to: 'LICENSE.txt' },
      { from: 'dist/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
    ],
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
      {
        ext: 'gemfall',
        name: 'Gemfall replay',
        description: 'Gemfall replay',
        mimeType: 'application/x-gemfall',
        role: 'Viewer',
        rank: 'Owner',
      },
    ],

    win: { target: ['nsis', 'portable'], icon: 'build/icons/icon.ico' },
    nsis: {
      artifactName: '${productName}-${version}-setup.${ext}',
      deleteAppDataOnUninstall: false,
      differentialPackage: false,
    },
    portable: { artifactName: '${productName}-${version}-portable.${ext}' },

    mac: {
      target: [{ target: 'dmg', arch: 'universal' }],
      icon: 'build/icons/icon.icns',
      category: 'public.app-category.puzzle-games',
      // Elsewhere these lie beside the program. A Mac app is one bundle, so they go inside.
      extraResources: [
        { from: 'node_modules/electron/dist/LICENSE', to: 'LICENSE.electron.txt' },
        { from: 'node_modules/electron/dist/LICENSES.chromium.html', to: 'LICENSES.chromium.html' },
      ],
      // Apple silicon runs nothing unsigned, so with no certificate the signature is ad hoc.
      ...(env.CSC_LINK || env.CSC_NAME ? {} : { identity: '-', hardenedRuntime: false }),
    },
    dmg: { writeUpdateInfo: false },

    linux: {
      target: ['deb', 'AppImage', 'tar.gz'],
      icon: 'build/icons',
      category: 'Game;LogicGame',
      synopsis: 'Match and collapse gems',
      maintainer,
      syncDesktopName: true,
      // A path, where the default %U may hand over a file: address.
      executableArgs: ['%f'],
      desktop: { entry: { GenericName: 'Puzzle game', Keywords: 'match-3;samegame;gems;puzzle;' } },
    },
    deb: {
      packageCategory: 'games',
      depends: ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2t64 | libasound2'],
      recommends: [],
    },
  }
}
