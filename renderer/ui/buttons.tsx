import type { ComponentChildren, JSX } from 'preact'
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

export function MuteButton(): JSX.Element {
  const { muted } = settings.value
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={t().common.mute}
      pressed={muted}
      onClick={toggleMute}
    />
  )
}

/** Keys, mute and fullscreen, after any that it is given. */
export function WindowButtons({ children }: { children?: ComponentChildren }): JSX.Element {
  const { common, keys } = t()
  return (
    <div class="window-buttons">
      {children}
      <IconButton icon="keys" label={keys.title} onClick={() => dispatch({ kind: 'keys' })} />
      <MuteButton />
      <IconButton
        icon={fullscreen.value ? 'windowed' : 'fullscreen'}
        label={common.fullscreen}
        pressed={fullscreen.value}
        onClick={toggleFullscreen}
      />
    </div>
  )
}
