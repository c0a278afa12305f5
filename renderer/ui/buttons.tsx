import type { JSX } from 'preact'
import { dispatch } from '../input/actions.ts'
import { fullscreen, settings, toggleFullscreen, toggleMute } from '../state/settings.ts'
import { t } from '../text/text.ts'
import { Icon, type IconName } from './icon.tsx'

interface Props {
  readonly icon: IconName
  readonly label: string
  readonly onClick: () => void
  readonly pressed?: boolean
  readonly disabled?: boolean
}

export function IconButton({ icon, label, onClick, pressed, disabled }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button round"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  )
}

/** Keys, mute and fullscreen. */
export function WindowButtons(): JSX.Element {
  const { common, keys } = t()
  const { muted } = settings.value
  return (
    <div class="window-buttons">
      <IconButton icon="keys" label={keys.title} onClick={() => dispatch({ kind: 'keys' })} />
      <IconButton
        icon={muted ? 'muted' : 'sound'}
        label={common.mute}
        pressed={muted}
        onClick={toggleMute}
      />
      <IconButton
        icon={fullscreen.value ? 'windowed' : 'fullscreen'}
        label={common.fullscreen}
        pressed={fullscreen.value}
        onClick={toggleFullscreen}
      />
    </div>
  )
}
