import { useEffect, useState } from 'preact/hooks'
import { localDate } from 'gemfall-core/internal/progress'

const MINUTE_MS = 60_000

/** Looks on each full minute: one timer set for midnight would miss a sleep or a change of zone. */
export function useToday(): string {
  const [today, setToday] = useState(() => localDate(new Date()))
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>
    const look = (): void => {
      const now = new Date()
      setToday(localDate(now))
      timer = setTimeout(look, MINUTE_MS - (now.getTime() % MINUTE_MS))
    }
    look()
    return () => clearTimeout(timer)
  }, [])
  return today
}
