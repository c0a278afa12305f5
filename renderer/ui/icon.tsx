import type { JSX } from 'preact'

/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  next: 'M9.5 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M4.5 12.5l5 5 10-11',
  play: 'M7.5 4.5v15l12-7.5z',
  pause: 'M8 5v14M16 5v14',
  stepBack: 'M6 5v14M19 5.5v13L9.5 12z',
  stepOn: 'M18 5v14M5 5.5v13l9.5-6.5z',
  sound: 'M3.5 9.5v5H7l5 4v-13l-5 4zM15.5 9a4.5 4.5 0 010 6M18.3 6.3a8.2 8.2 0 010 11.4',
  muted: 'M3.5 9.5v5H7l5 4v-13l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  windowed: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  keys: 'M8.5 8.5a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.4-1.8 3M12 19v.1',
  hint: 'M9.5 17c0-3-3.5-3.8-3.5-7.8a6 6 0 0112 0c0 4-3.5 4.8-3.5 7.8zM10 20.5h4',
  undo: 'M8.5 5L4 9.5 8.5 14M4 9.5h11a5 5 0 010 10h-4',
  redo: 'M15.5 5L20 9.5 15.5 14M20 9.5H9a5 5 0 000 10h4',
  eye: 'M2.5 12s3.5-6.5 9.5-6.5 9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM9.5 12a2.5 2.5 0 105 0 2.5 2.5 0 10-5 0',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4',
  trophy:
    'M7.5 4h9v6a4.5 4.5 0 01-9 0zM7.5 6H4c0 3.5 1.5 5 3.7 5.3M16.5 6H20c0 3.5-1.5 5-3.7 5.3M12 14.5V20M8 20h8',
  clock: 'M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 7.5V12l3 2',
  chart: 'M4 4v16h16M8 15l3.5-4.5 3 2.5L19 7',
  folder: 'M3.5 5.5h6l2 2.5h9v11h-17z',
  flag: 'M6 21V4M6 4.5h13l-3 4.2 3 4.3H6',
  pencil: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  eraser: 'M9 19.5l-5-5L14 4.5l6.5 6.5-8.5 8.5zM8.5 10l6.5 6.5M12 19.5h8',
  mirror: 'M12 3v18M8 7.5v9L2.5 12zM16 7.5v9l5.5-4.5z',
  gauge: 'M4.5 18.5a9 9 0 1115 0M12 14l4-5',
  warning: 'M12 3.5l9.5 16.5h-19zM12 10v4M12 17v.1',
  person: 'M8 8a4 4 0 108 0 4 4 0 10-8 0M4.5 20c1-6.5 14-6.5 15 0',
  info: 'M3.5 12a8.5 8.5 0 1017 0 8.5 8.5 0 10-17 0M12 11.5V16M12 8v.1',
  exit: 'M10 4H5v16h5M10 12h10M16 8l4 4-4 4',
  trash: 'M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13',
  cap: 'M2.5 9.5L12 5l9.5 4.5L12 14zM6.5 12v4.5c3 2.7 8 2.7 11 0V12M21.5 9.5V15',
  flame:
    'M12 3c.5 4 6 6 6 11.5a6 6 0 01-12 0c0-2 .8-3.5 2-4.7 .3 1.2 1 2 1.8 2.2C9.5 9 10 5.5 12 3z',
  puzzle: 'M4 8h4.6a2.6 2.6 0 113.3 0h4.6v4.6a2.6 2.6 0 110 3.3v4.6H4v-4.6a2.6 2.6 0 100-3.3z',
  share: 'M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8',
  lock: 'M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 017 0V11',
  hammer: 'M9 7l4.5-4.5 8 8L17 15zM12 10l-8.5 8.5 2 2L14 12',
  tag: 'M3.5 3.5h8l9 9-8 8-9-9zM8 8v.1',
  copies: 'M8.5 8.5h12v12h-12zM15.5 5V3.5h-12v12H5',
  dice: 'M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1',
  easy: 'M2.5 19c5-7 14-7 19 0z',
  medium: 'M2.5 19L12 8.5l9.5 10.5z',
  hard: 'M2.5 19L9 4l4 8.5 2.5-3.5 6 10z',
  search: 'M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 10-13 0M15.5 15.5L20 20',
} as const

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  )
}
