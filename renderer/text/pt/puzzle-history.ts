import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const puzzleHistory: Catalogue['puzzleHistory'] = {
  title: 'Enigmas jogados',
  show: 'Mostrar',
  lists: { all: 'Todos', failed: 'Errados', favourites: 'Favoritos' },
  series: { all: 'Enigmas jogados', failed: 'Nova chance', favourites: 'Favoritos' },
  play: { failed: 'Refazer os errados', favourites: 'Jogar meus favoritos' },
  empty: {
    all: 'Os enigmas que você jogar vão aparecer aqui.',
    failed: 'Nenhum enigma errado para refazer.',
    favourites: 'Gostou de um enigma? Dê um coração, e ele espera você aqui.',
  },
  results: {
    solved: 'Resolvido',
    mended: 'Resolvido depois',
    missed: 'Errado',
    played: 'Jogado',
    unfinished: 'Falta resolver',
  },
  today: 'Hoje',
  newer: 'Enigmas mais recentes',
  older: 'Enigmas mais antigos',
  favourite: 'Favorito',
  toCome: (count) => (count > 0 ? `Mais ${format.number(count)} depois deste` : 'Este é o último'),
  toMend: 'Resolva sem ajuda nem erro, e ele sai dos seus errados.',
  mended: 'Um errado a menos!',
  steps: {
    back: 'Voltar uma jogada',
    on: 'Avançar uma jogada',
    start: 'O início',
    move: (played, all) => `Jogadas: ${format.number(played)} de ${format.number(all)}`,
  },
  mix: {
    title: 'Minha mistura',
    help: 'Escolha um tema para começar, ou marque vários e misture.',
    tick: (theme) => `Incluir na mistura: ${theme}`,
    play: (count) => format.plural(count, { one: 'Praticar # tema', other: 'Misturar # temas' }),
    clear: 'Desmarcar todos',
  },
}
