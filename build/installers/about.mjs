// What the installers say of the app, whichever tool makes them.
import manifest from '../../package.json' with { type: 'json' }

export const AUTHORS = 'The Gemfall contributors'
export const SYNOPSIS = 'Match and collapse gems'
export const REPLAY_TYPE = {
  ext: 'gemfall',
  name: 'Gemfall replay',
  mimeType: 'application/x-gemfall',
}

/** All of Linux's desktop entry but its command. */
export const DESKTOP_ENTRY = {
  Type: 'Application',
  Name: manifest.productName,
  GenericName: 'Puzzle game',
  'GenericName[de]': 'Denkspiel',
  'GenericName[es]': 'Juego de puzles',
  'GenericName[fr]': 'Jeu de réflexion',
  'GenericName[pt]': 'Jogo de quebra-cabeça',
  Comment: manifest.description,
  Keywords: 'match-3;samegame;gems;puzzle;',
  Categories: 'Game;LogicGame;',
  Icon: manifest.name,
  MimeType: `${REPLAY_TYPE.mimeType};`,
  // Electron takes its window's class from `desktopName`.
  StartupWMClass: manifest.desktopName.replace(/\.desktop$/, ''),
}

/**
 * On GitHub it is the repository.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string}
 */
export function homePage({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository }) {
  return server && repository ? `${server}/${repository}` : 'https://gemfall.invalid'
}
