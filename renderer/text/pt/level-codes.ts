import type { Catalogue } from '../en/index.ts'

export const levelCodes: Catalogue['levelCodes'] = {
  title: 'Enviar esta fase',
  help: 'Quem colar este código no Gemfall pode jogar a sua fase.',
  copyMessage: 'Copiar mensagem',
  save: 'Salvar arquivo…',
  message: 'Experimente esta fase! Cole esta mensagem no Gemfall para jogar:',
  resultCode: (code) => `Jogue esta fase: ${code}`,
  codeHelp: 'Com este código, todos podem jogar esta fase.',
  unfit: 'Esta fase tem um erro. Corrija no editor e depois envie.',
  shortened: (name) => `No código só cabe “${name}”. Um arquivo guarda o nome inteiro.`,
  noRace: 'Os robôs não disputam fases: esta é toda sua.',
  faults: {
    none: 'Isto não é um código de fase. Eles começam com “GemLvl”.',
    'cut-short': 'Esse código está cortado. Copie inteiro e tente de novo.',
    mistyped:
      'Uma letra desse código está errada ou faltando. Copie de novo: as maiúsculas contam.',
    newer: 'Esse código é de uma versão mais nova do Gemfall. Atualize para abrir.',
    'too-long': 'É texto demais. Cole só o código.',
  },
  mistake: 'A fase desse código tem um erro.',
}
