import './styles/base.css'
import './styles/controls.css'
import { render } from 'preact'
import { App } from './app/app.tsx'
import { bridge } from './app/bridge.ts'
import { soundClicks } from './app/click-sound.ts'
import { followSettings } from './app/follow-settings.ts'
import { listenToMain } from './app/listen.ts'
import { loadSettings } from './app/settings.ts'
import { recoverGame } from './app/start-game.tsx'
import { ignoreStrayClicks } from './input/double-click.ts'
import { listenToGamepads } from './input/gamepad.ts'
import { listenToKeyboard } from './input/keyboard.ts'

async function start(): Promise<void> {
  const startup = await bridge.call('startup')
  loadSettings(startup)
  await followSettings()
  listenToKeyboard()
  listenToMain()
  ignoreStrayClicks()
  soundClicks()
  render(<App />, document.body)
  void listenToGamepads()
  if (startup.recover) await recoverGame(startup.recover)
  await bridge.call('ready')
}

void start()
