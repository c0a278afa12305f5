import type { Catalogue } from '../en/index.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Werkstatt',
  making: 'Ein Level entsteht…',
  settingStars: 'Die Sterne werden gesetzt…',
  toEditor: 'Zum Editor',
}
