import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { COLOURS } from 'gemfall-core/internal/board'
import { LANGUAGES, type Language, type Settings } from '../../../electron/shared/settings.ts'
import { GemPicture } from '../../board/mini-board.tsx'
import { backUp, restore } from '../../share/backups.tsx'
import { askToReset, showDeleted } from '../../share/deleting.tsx'
import { showUnfinished } from '../../share/unfinished.tsx'
import { sound } from '../../sound/index.ts'
import { tuneOf } from '../../sound/music.ts'
import { bridge } from '../../state/bridge.ts'
import { changeSettings, fullscreen, settings, toggleFullscreen } from '../../state/settings.ts'
import { t } from '../../text/text.ts'
import { Choice, Slider, Switch } from '../../ui/fields.tsx'
import { Icon } from '../../ui/icon.tsx'
import { showKeys } from '../../ui/keys-dialog.tsx'
import { Page } from '../../ui/page.tsx'
import { useLoad } from '../../ui/use-load.ts'
import './settings.css'

/** Each in its own language, so that it can be found from any other. */
const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  de: 'Deutsch',
  fr: 'Français',
  pt: 'Português',
}
const MUSIC_SAMPLE_MS = 2500
let sampleTimer: number | undefined

function setEffects(effectsVolume: number): void {
  changeSettings({ effectsVolume })
  sound.cue('select')
}

function setMusic(musicVolume: number): void {
  changeSettings({ musicVolume })
  sound.music(tuneOf('calm'))
  clearTimeout(sampleTimer)
  sampleTimer = setTimeout(stopSample, MUSIC_SAMPLE_MS)
}

function stopSample(): void {
  clearTimeout(sampleTimer)
  sound.music(null)
}

export function SettingsScreen(): JSX.Element {
  const { settings: words, data, menu, common, players } = t()
  const now = settings.value
  const saves = useLoad(() => bridge.call('savedGames'))
  useLayoutEffect(() => stopSample, [])
  return (
    <Page title={menu.settings} class="settings">
      <section class="card form">
        <h2>{words.display}</h2>
        <div class="field">
          <span aria-hidden="true">{words.theme}</span>
          <Choice<Settings['theme']>
            label={words.theme}
            value={now.theme}
            choices={[
              [null, words.system],
              ['light', words.light],
              ['dark', words.dark],
            ]}
            onChange={(theme) => changeSettings({ theme })}
          />
        </div>
        <div class="field">
          <span aria-hidden="true">{words.reducedMotion}</span>
          <Choice
            label={words.reducedMotion}
            value={now.reducedMotion}
            choices={[
              [null, words.system],
              [true, words.on],
              [false, words.off],
            ]}
            onChange={(reducedMotion) => changeSettings({ reducedMotion })}
          />
        </div>
        <Switch
          label={words.highContrast}
          value={now.highContrast}
          onChange={(highContrast) => changeSettings({ highContrast })}
        />
        <Switch
          label={words.numbers}
          value={now.numbers}
          onChange={(numbers) => changeSettings({ numbers })}
        />
        <Switch label={common.fullscreen} value={fullscreen.value} onChange={toggleFullscreen} />
        <div class="gem-strip">
          {COLOURS.map((colour) => (
            <GemPicture key={colour} colour={colour} special={null} />
          ))}
        </div>
      </section>
      <section class="card form">
        <h2>{words.sound}</h2>
        <Slider label={words.effects} value={now.effectsVolume} onChange={setEffects} />
        <Slider label={words.music} value={now.musicVolume} onChange={setMusic} />
        <Switch
          label={common.mute}
          value={now.muted}
          onChange={(muted) => changeSettings({ muted })}
        />
        <h2>{words.controls}</h2>
        <button class="button" onClick={showKeys}>
          <Icon name="keyboard" /> {words.changeKeys}
        </button>
      </section>
      <section class="card form languages">
        <h2>{words.language}</h2>
        <Choice<Language | null>
          label={words.language}
          value={now.language}
          choices={[
            [null, words.system],
            ...LANGUAGES.map((each) => [each, LANGUAGE_NAMES[each]] as const),
          ]}
          onChange={(language) => changeSettings({ language })}
        />
      </section>
      <section class="card form">
        <h2>{data.title}</h2>
        <p>{data.help}</p>
        <div class="buttons">
          <button class="button" onClick={backUp}>
            {data.backUp}
          </button>
          <button class="button" onClick={() => restore()}>
            {data.restore}
          </button>
        </div>
        <div class="buttons">
          <button class="button" onClick={askToReset}>
            {data.resetRecords}
          </button>
          <button class="button" onClick={showDeleted}>
            {data.deleted}
          </button>
          {saves && saves.length > 0 && (
            <button class="button" onClick={() => showUnfinished()}>
              {players.unfinished}
            </button>
          )}
        </div>
      </section>
    </Page>
  )
}
