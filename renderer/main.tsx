import './styles/base.css'
import './styles/controls.css'
import { render } from 'preact'
import { App } from './app/app.tsx'
import { soundClicks } from './app/click-sound.ts'
import { untilFirstFrame } from './app/first-frame.ts'
import { followSettings } from './app/follow-settings.ts'
import { listenToMain } from './app/listen.ts'
import { tidyMemoryAfterGames } from './app/tidy-memory.ts'
import { whenKeysAsked } from './input/actions.ts'
import { listenToGamepads } from './input/gamepad.ts'
import { listenToKeyboard } from './input/keyboard.ts'
import { ignoreStrayClicks } from './input/stray-presses.ts'
import { recoverGame } from './play/start-game.ts'
import { checkRewards, wearRewards } from './rewards/wear.ts'
import { bridge } from './state/bridge.ts'
import { loadHousehold } from './state/players.ts'
import { loadSystem } from './state/settings.ts'
import { setRegion } from './text/formats.ts'

async function start(): Promise<void> {
  const startup = await bridge.call('startup')
  setRegion(startup.systemRegion)
  loadSystem(startup)
  loadHousehold(startup)
  await Promise.all([followSettings(), wearRewards()])
  listenToKeyboard()
  whenKeysAsked(() => void import('./ui/keys-dialog.tsx').then(({ showKeys }) => showKeys()))
  listenToMain()
  ignoreStrayClicks()
  soundClicks()
  tidyMemoryAfterGames()
  const firstFrame = untilFirstFrame()
  render(<App />, document.body)
  listenToGamepads()
  if (startup.recover) await recoverGame(startup.recover)
  await firstFrame
  await bridge.call('ready')
  checkRewards()
  void import('./medals/backfill.ts').then(({ keepMedalsComing }) => keepMedalsComing())
  void import('./play/achievements.ts').then(({ watchAchievements }) => watchAchievements())
}

void start()
