import type { Page } from '@playwright/test'
import type { Bridge } from '../../electron/shared/contract.ts'

export type Device = 'keys' | 'pad'

/** What is in front of the player. */
export interface Sight {
  readonly screen: string
  /** The screen, and the dialog over it. */
  readonly place: string
  /** Its controls, with one name for those that differ only in a number, such as a month's days. */
  readonly kinds: readonly string[]
}

/**
 * Runs in the page, where a press costs a millisecond and not a round trip. Presses go in as key
 * events and as a gamepad's readings, and so through all of the app's own handling.
 */
function makeWalker() {
  const INPUTS = {
    up: ['ArrowUp', 12],
    down: ['ArrowDown', 13],
    left: ['ArrowLeft', 14],
    right: ['ArrowRight', 15],
    confirm: ['Enter', 0],
    back: ['Escape', 1],
    next: ['Tab', 7],
  } as const
  type Input = keyof typeof INPUTS
  const ARROWS = ['down', 'right', 'up', 'left'] as const
  const TURNS = 'select, [type="number"], [type="range"]'
  const ALIKE = '.theme-card *, .puzzle-tile *, .brush, .goal-choice, .goal-row *, .level-tile'

  let held = -1
  navigator.getGamepads = () => {
    const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held }))
    return [{ index: 0, mapping: 'standard', axes: [0, 0], buttons } as never]
  }

  // A deal and the results' guard each take about a second, which the crawl would wait dozens of times.
  let skipped = 0
  const now = performance.now.bind(performance)
  performance.now = () => now() + skipped
  const frame = requestAnimationFrame
  window.requestAnimationFrame = (draw) => frame((time) => draw(time + skipped))
  window.setTimeout = new Proxy(setTimeout, {
    apply: (set, self, [run, ms = 0]) => Reflect.apply(set, self, [run, ms <= 1000 ? ms / 8 : ms]),
  })

  const focused = () => document.activeElement as HTMLElement
  const root = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const all = () => [...root().querySelectorAll<HTMLElement>('*')]
  const scrolls = (box: Element) =>
    box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY)

  /** By the browser's idea of what Tab reaches, not the app's. */
  const controls = () =>
    all().filter(
      (each) =>
        each.tabIndex >= 0 &&
        !each.matches(':disabled, option, section, [inert], [inert] *') &&
        each.checkVisibility({ visibilityProperty: true }),
    )

  function press(device: Device, input: Input) {
    const [key, button] = INPUTS[input]
    if (device === 'pad') {
      // The app reads the pads at once on this event.
      for (held of [button, -1]) dispatchEvent(new Event('gamepadconnected'))
      return
    }
    const target = focused()
    const event = new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true })
    const isLetBe = target.dispatchEvent(event)
    target.dispatchEvent(new KeyboardEvent('keyup', { key, code: key, bubbles: true }))
    if (!isLetBe) return
    // What the browser does with a real key that the app lets be.
    if (input === 'confirm' && target.matches('button, a, summary')) target.click()
    else if (input === 'confirm' && target instanceof HTMLInputElement) target.form?.requestSubmit()
    else if (input === 'next')
      controls()
        .at((controls().indexOf(target) + 1) % controls().length)
        ?.focus()
  }

  function nameOf(control: HTMLElement): string {
    const label = (control as HTMLInputElement).labels?.[0]?.textContent
    const title = document.getElementById(
      control.getAttribute('aria-labelledby') ?? '',
    )?.textContent
    return (control.ariaLabel ?? title ?? label ?? (control.title || control.textContent)).trim()
  }

  function kindOf(control: HTMLElement): string {
    const name = nameOf(control)
    const owner = document.getElementById(control.getAttribute('aria-describedby') ?? '')
    const whose = control.localName === 'button' && owner ? ` (${owner.textContent})` : ''
    const alike = /\d/.test(name + whose) || name.length < 2 || control.matches(ALIKE)
    const box = control.parentElement?.closest('[class]')?.classList[0]
    return alike ? `${box} ${control.localName}.${control.classList[0]}` : name + whose
  }

  function look(): Sight {
    const screen = document.body.dataset.screen ?? ''
    const heading = root().matches('dialog') && root().querySelector('h2')?.textContent
    // A card may go by its level's name, and the crawl makes ever new ones.
    const title = heading && (root().querySelector('.level-card') ? 'a level' : heading)
    const place = title ? `${screen} › ${title.replaceAll(/\d+/g, '#')}` : screen
    // The notice is left open, so that every screen is seen with one.
    const own = controls().filter((each) => each.closest('main, dialog'))
    return { screen, place, kinds: [...new Set(own.map(kindOf))] }
  }

  /** Waits until nothing is on its way: no screen, no answer from main, no work and no deal. */
  async function settle(left?: string): Promise<Sight> {
    const BUSY =
      '[data-busy], body[aria-busy="true"], :is(.game, .puzzle) [aria-busy="true"], progress, fieldset:disabled'
    const WAITING = '.bot-wait, progress'
    const { gemfall } = window as unknown as { gemfall: Bridge }
    for (let before = '', calm = 0; ;) {
      await gemfall.call('savedGames')
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next)))
      const sight = look()
      // A dialog that only says to wait closes by itself.
      const busy =
        root() === document.body ? document.querySelector(BUSY) : root().querySelector(WAITING)
      if (busy) skipped += 200
      calm = !busy && JSON.stringify(sight) === before ? calm + 1 : 0
      // A press that seems to lead nowhere may only be asking main several things in turn.
      if (calm >= (sight.place === left ? 3 : 1)) return sight
      before = busy ? '' : JSON.stringify(sight)
    }
  }

  /** A board in play keeps the arrows, wherever the focus is. */
  function boardSteers(device: Device): boolean {
    const other = controls().find((each) => each.localName === 'button')
    if (!other || !root().querySelector('[role="grid"]')) return false
    return ARROWS.every((arrow) => (other.focus(), press(device, arrow), focused().role === 'grid'))
  }

  function isCovered(control: HTMLElement): boolean {
    const { left, top, width, height } = control.getBoundingClientRect()
    const hit = document.elementFromPoint(left + width / 2, top + height / 2)
    return !hit || !control.parentElement?.contains(hit)
  }

  /** Presses every arrow on every control that the arrows lead to, and says what is wrong. */
  async function walk(device: Device): Promise<string[]> {
    const arrived = focused()
    // A pad brings its letters with it.
    press(device, 'next')
    await new Promise((next) => setTimeout(next))
    const wanted = controls()
    const faults = new Set<string>()
    const areas = [root(), ...all()].filter(scrolls)
    const ends = new Map(areas.map((area) => [area, new Set<string>()]))
    const noteEnds = () => {
      for (const [{ scrollTop, scrollHeight, clientHeight }, seen] of ends) {
        if (scrollTop < 1) seen.add('top')
        if (scrollTop + clientHeight > scrollHeight - 2) seen.add('bottom')
      }
    }
    // An arrow leaves the editor's board once its cursor has come to the edge.
    const scrolled = () =>
      [
        focused().getAttribute('aria-activedescendant'),
        ...areas.map((area) => area.scrollTop),
      ].join()
    const inputs = boardSteers(device) ? (['next'] as const) : ARROWS

    arrived.focus()
    if (!wanted.includes(focused())) press(device, inputs[0])
    const start = focused()
    const leadsTo = new Map([[start, new Set<HTMLElement>()]])
    for (const [control, targets] of leadsTo) {
      for (const input of inputs) {
        if (control.matches(TURNS) && (input === 'left' || input === 'right')) continue
        control.focus()
        for (let before = null; focused() === control && scrolled() !== before; noteEnds()) {
          before = scrolled()
          press(device, input)
        }
        if (focused() === control) continue
        if (isCovered(focused())) faults.add(`“${nameOf(focused())}” is out of sight or covered`)
        targets.add(focused())
        if (!leadsTo.has(focused())) leadsTo.set(focused(), new Set())
      }
    }

    // A way in is not enough: each control must also lead back to where the walk began.
    const leadBack = new Set([start])
    for (const target of leadBack)
      for (const [control, targets] of leadsTo) if (targets.has(target)) leadBack.add(control)
    for (const control of wanted) {
      if (!leadsTo.has(control)) faults.add(`“${nameOf(control)}” is never reached`)
      else if (!leadBack.has(control)) faults.add(`“${nameOf(control)}” is a trap`)
    }
    for (const [area, seen] of ends)
      if (seen.size < 2) faults.add(`${area.localName} does not scroll to both of its ends`)
    arrived.focus()
    // The inspector holds an answer weakly, and loses it if the app's work collects garbage first.
    await new Promise((next) => setTimeout(next))
    return [...faults]
  }

  /** Says whether left or right changes it, and puts it back. */
  async function turn(device: Device, control: HTMLInputElement): Promise<boolean> {
    for (const [there, back] of [
      ['right', 'left'],
      ['left', 'right'],
    ] as const) {
      const before = control.value
      press(device, there)
      await new Promise((next) => setTimeout(next))
      if (control.value === before) continue
      if (control.isConnected) press(device, back)
      return true
    }
    return control instanceof HTMLSelectElement ? control.length < 2 : Number(control.max) === 0
  }

  /** Uses a control that a walk has reached, or goes back. Says what is wrong; `null` if it has gone. */
  async function use(device: Device, kind: string | null): Promise<string[] | null> {
    if (kind === null) return (press(device, 'back'), [])
    const control = controls().find((each) => kindOf(each) === kind)
    if (!control) return null
    // Places are known by their words, so the language stays as it is.
    if (control.closest('.languages')) return []
    control.focus()
    if (control.matches(TURNS))
      return (await turn(device, control as HTMLInputElement)) ? [] : [`“${kind}” does not turn`]
    const { checked } = control as HTMLInputElement
    press(device, 'confirm')
    const stuck = control.matches('[type="checkbox"]') && checked === control.matches(':checked')
    return stuck ? [`“${kind}” does not switch`] : []
  }

  /** Takes a gem and pushes it, which is a move wherever every swap stands. */
  function playBlind(device: Device) {
    const board = root().querySelector<HTMLElement>('.game [role="grid"]')
    board?.focus()
    if (board) for (const input of ['confirm', 'right'] as const) press(device, input)
  }

  return { settle, walk, use, playBlind }
}

export function walkerIn(page: Page) {
  return page.evaluateHandle(makeWalker)
}
