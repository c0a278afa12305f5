import type { Catalogue } from '../en/index.ts'

export const levelCodes: Catalogue['levelCodes'] = {
  title: 'Enviar este nivel',
  help: 'Quien pegue este código en Gemfall podrá jugar tu nivel.',
  copyMessage: 'Copiar mensaje',
  save: 'Guardar archivo…',
  message: '¡Prueba este nivel! Pega este mensaje en Gemfall para jugarlo:',
  resultCode: (code) => `Juega este nivel: ${code}`,
  codeHelp: 'Con este código, cualquiera puede jugar este nivel.',
  unfit: 'Este nivel tiene un error. Corrígelo en el editor y luego envíalo.',
  shortened: (name) => `En el código solo cabe «${name}». Un archivo guarda el nombre entero.`,
  noRace: 'Los bots no compiten en los niveles: este es todo tuyo.',
  faults: {
    none: 'Esto no es un código de nivel. Empiezan por «GemLvl».',
    'cut-short': 'Ese código está cortado. Cópialo entero y vuelve a probar.',
    mistyped:
      'A ese código le falta una letra o tiene una mal. Cópialo otra vez: las mayúsculas cuentan.',
    newer: 'Ese código es de una versión más nueva de Gemfall. Actualiza para abrirlo.',
    'too-long': 'Es demasiado texto. Pega solo el código.',
  },
  mistake: 'El nivel de ese código tiene un error.',
}
