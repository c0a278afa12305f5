import type { Catalogue } from '../en/index.ts'

export const endings: Catalogue['endings'] = {
  closeness: { close: 'Ganz knapp!', halfway: 'Über die Hälfte geschafft', far: 'Guter Versuch' },
  stillToGo: 'Das fehlte noch',
}
