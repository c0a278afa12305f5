import type { Catalogue } from '../en/index.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Oficina',
  making: 'Criando uma fase…',
  settingStars: 'Ajustando as estrelas…',
  toEditor: 'Voltar ao editor',
}
