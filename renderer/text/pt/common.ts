import type { Catalogue } from '../en/index.ts'
import { format } from './format.ts'

export const common: Catalogue['common'] = {
  back: 'Voltar',
  cancel: 'Cancelar',
  close: 'Fechar',
  ok: 'OK',
  menu: 'Menu',
  mute: 'Silenciar',
  fullscreen: 'Tela cheia',
  score: 'Pontos',
  best: 'Recorde',
  anonymous: 'Visitante',
  assisted: 'Com ajuda',
  watch: 'Assistir',
  review: 'Análise',
  copied: 'Copiado.',
}

const how = {
  pointer: 'Arraste ou clique nas duas.',
  keys: 'Escolha com Enter e aperte uma seta.',
  pad: 'Escolha com A e empurre.',
}

export const modes: Catalogue['modes'] = {
  gemmatch: {
    title: 'Gem Match',
    rule: 'Troque à vontade, combinando ou não.',
    tip: 'Troque joias vizinhas e alinhe três. Vale diagonal, combinando ou não!',
    about:
      'Troque uma joia com uma das oito vizinhas. Ela fica lá mesmo sem combinar, e assim você prepara grandes cadeias. São dois minutos, e entram três cores novas.',
  },
  blitz: {
    title: 'Blitz',
    rule: 'Trios contra o relógio.',
    tip: 'Troque duas joias vizinhas para alinhar três ou mais.',
    how,
    about:
      'Troque joias na horizontal ou na vertical para alinhar três ou mais. Você tem um minuto. Continue enquanto elas caem: cadeia maior, mais pontos.',
  },
  collapse: {
    title: 'Collapse',
    rule: 'Grupos grandes valem muito mais.',
    tip: `Escolha duas ou mais vizinhas da mesma cor. Limpe tudo e ganhe mais ${format.number(1000)}!`,
    about: `Escolha joias vizinhas da mesma cor: 3 valem 1 ponto, mas 10 valem 64! Limpar tudo dá mais ${format.number(1000)}. Sem relógio: tente bater o par, a marca do computador.`,
  },
  classic: {
    title: 'Clássico',
    rule: 'Sem relógio. Não fique sem jogadas.',
    tip: 'Alinhe três ou mais. Sem pressa: a partida acaba quando você fica sem jogadas.',
    how,
    about:
      'Alinhe três, sem relógio, até ficar sem jogadas. Encha a barra para passar de etapa, e as joias valem mais. Quanto mais você avança, menos jogadas aparecem.',
  },
  zen: {
    title: 'Zen',
    rule: 'Sem relógio e sem fim. Só joias.',
    tip: 'Alinhe três ou mais. Sempre há uma jogada, e a partida espera por você.',
    how,
    about:
      'Alinhe três, sem relógio e sem fim. Sempre há jogada, e não dá para perder. Cada etapa traz outra paisagem e outra música.',
  },
  duel: {
    title: 'Duelo',
    rule: 'Um tabuleiro para dois.',
    tip: 'As joias pequenas vão cair. Na sua vez, troque as grandes.',
    how,
    about:
      'Você e seu rival se revezam no mesmo tabuleiro. Dá para ver as joias que vão cair, então planeje e cuidado com o que deixa para ele. Suba uma escada de oito robôs ou jogue com um amigo.',
  },
}

export const board: Catalogue['board'] = {
  name: 'Tabuleiro',
  empty: 'vazia',
  colours: {
    1: 'rubi',
    2: 'safira',
    3: 'esmeralda',
    4: 'topázio',
    5: 'ametista',
    6: 'âmbar',
    7: 'pérola',
  },
  specials: { line: 'raio', bomb: 'bomba', wild: 'curinga' },
}
