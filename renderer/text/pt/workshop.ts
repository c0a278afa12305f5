import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const workshop: Catalogue['workshop'] = {
  title: 'Oficina',
  mine: 'Minhas fases',
  levelsOf: (name) => `Fases de ${name}`,
  empty: 'Crie a sua própria fase',
  emptyHelp:
    'Pinte um tabuleiro, jogue e mande para alguém. As fases que você recebe também ficam aqui.',
  sent: 'Recebida',
  notFinished: 'Incompleta',
  notFinishedHelp: 'Esta fase está incompleta. Edite para ver o que falta.',
  waits: 'Partida em espera',
  page: (page) => `Página ${format.number(page)}`,
  previous: 'Página anterior',
  next: 'Próxima página',
  find: 'Buscar uma fase',
  findHelp: 'Digite uma parte do nome.',
  showAll: 'Mostrar todas',
  noneFound: 'Nenhuma fase tem esse nome.',

  newLevel: 'Nova fase',
  untitled: 'Minha fase',
  startEmpty: 'Começar do zero',
  fromLevel: 'A partir de uma fase',
  whose: 'De quem',
  surprise: 'Surpreenda-me',
  surpriseHelp: 'Uma fase novinha, só para você. Qual a dificuldade?',
  difficulties: { easy: 'Fácil', medium: 'Média', hard: 'Difícil' },
  enterCode: 'Digitar um código',
  making: 'Criando uma fase…',
  settingStars: 'Ajustando as estrelas…',

  edit: 'Editar',
  send: 'Enviar',
  copy: 'Copiar',
  copied: (name) => `“${name}” agora está em Minhas fases.`,
  rename: 'Renomear',
  renameHelp: 'As estrelas continuam.',
  delete: 'Excluir',
  deleted: (name) => `“${name}” foi excluída.`,
  makeMine: 'Fazer a minha',
  received: 'Esta fase fica guardada na sua Oficina.',

  toEditor: 'Voltar ao editor',
  record: { own: 'Seu novo recorde!', household: 'O melhor resultado de todos!' },
}
