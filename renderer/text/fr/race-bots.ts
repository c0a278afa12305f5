import type { raceBots as english } from '../en/race-bots.ts'

export const raceBots: typeof english = {
  bronze: {
    greeting: [
      'Cling, clang, c’est parti\u00a0!',
      'Remonté à bloc\u00a0!',
      'J’ai huilé mes pattes\u00a0!',
    ],
    leads: [
      'Je suis devant\u00a0? Moi\u00a0?',
      'Bravo, mes petites pattes\u00a0!',
      'Regarde, je tiens le rythme\u00a0!',
    ],
    trails: [
      'Te voilà devant\u00a0! Attends-moi\u00a0!',
      'Comme tu vas vite\u00a0!',
      'Il faut me remonter\u00a0!',
    ],
    yourFeat: [
      'Mes boulons en tremblent\u00a0!',
      'Encore\u00a0! Refais-le\u00a0!',
      'J’ai les antennes qui frisent\u00a0!',
    ],
    ownFeat: ['C’est moi qui ai fait ça\u00a0?', 'Cling-cling-cling\u00a0!'],
    closing: [
      'On y est presque\u00a0! Tic, tac\u00a0!',
      'Dernier effort\u00a0! Trotte, trotte\u00a0!',
    ],
    win: ['J’ai gagné\u00a0? On recommence\u00a0?', 'Quelle chance\u00a0! Tu m’auras bientôt.'],
    loss: [
      'Gagné\u00a0! J’applaudis à six pattes\u00a0!',
      'Hourra pour toi\u00a0! C’était chouette.',
    ],
    draw: ['Pareil\u00a0! Comme cling et clang\u00a0!'],
  },
  silver: {
    greeting: [
      'Voyons ce qui se cache ici.',
      'Lunettes nettes. On y va\u00a0?',
      'Hou\u00a0! Quel beau plateau.',
    ],
    leads: ['J’aperçois une petite avance.', 'Devant, d’une plume.', 'Bien regarder, ça paie.'],
    trails: [
      'Hou\u00a0! Tu m’as survolé.',
      'Tu as vu ce que j’ai raté.',
      'Je dois mieux regarder.',
    ],
    yourFeat: ['Bien vu\u00a0!', 'Quel œil perçant\u00a0!', 'Je le note dans mon carnet.'],
    ownFeat: ['Hou-hou\u00a0! Je l’avais vu.', 'Ça valait un second regard\u00a0!'],
    closing: ['La fin est en vue.', 'Ouvrons grand les yeux.'],
    win: ['Belle course. Cherche les gros coups\u00a0!', 'À moi ce tour. Je t’ai à l’œil.'],
    loss: ['Bien joué. Je n’ai pas cillé\u00a0!', 'Tu as des yeux de hibou.'],
    draw: ['Égalité\u00a0! Même coup d’œil.'],
  },
  gold: {
    greeting: [
      'À vos marques, prêts, zap\u00a0!',
      'Chargé à fond. En route\u00a0!',
      'Attrape-moi si tu peux\u00a0!',
    ],
    leads: [
      'Zou\u00a0! Je passe\u00a0!',
      'À mon tour d’être devant\u00a0!',
      'Vroum\u00a0! Viens me chercher\u00a0!',
    ],
    trails: [
      'Hé, belle accélération\u00a0!',
      'Ça, c’est une course\u00a0!',
      'Je suis sur tes talons\u00a0!',
    ],
    yourFeat: [
      'Waouh, c’était électrique\u00a0!',
      'J’en ai le poil hérissé\u00a0!',
      'Ça, c’est une étincelle\u00a0!',
    ],
    ownFeat: ['Zap, zap, zap\u00a0!', 'Ha\u00a0! Des étincelles partout\u00a0!'],
    closing: ['Voilà l’arrivée\u00a0!', 'Dernier sprint\u00a0! Donne tout\u00a0!'],
    win: [
      'Quelle course\u00a0! On en refait une\u00a0?',
      'Ouf\u00a0! On souffle, et on repart\u00a0!',
    ],
    loss: [
      'Quelle ruse\u00a0! Tu as battu le renard\u00a0!',
      'Un éclair\u00a0! La victoire est à toi.',
    ],
    draw: ['Il faut la photo-finish\u00a0!'],
  },
  diamond: {
    greeting: [
      'Viens, brillons ensemble.',
      'La lumière est belle, ce soir.',
      'J’espérais ta venue.',
    ],
    leads: [
      'La marée tourne pour moi.',
      'Je dérive devant, pour l’heure.',
      'Un doux courant me porte.',
    ],
    trails: [
      'C’est toi qui brilles le plus.',
      'Ah, la marée est avec toi.',
      'Va devant. Je te suis.',
    ],
    yourFeat: [
      'Oh, que c’est beau.',
      'Toutes les couleurs à la fois\u00a0!',
      'Je m’en souviendrai.',
    ],
    ownFeat: ['Vois comme la lumière tombe.', 'Une ride, puis une vague.'],
    closing: ['Dernière lueur. Respire.', 'Le rivage est tout près.'],
    win: ['Merci. Ta lumière grandit.', 'Un beau voyage. Reviens vite.'],
    loss: ['Tu m’as éclipsé. C’est merveilleux.', 'Peu me dépassent. Savoure-le.'],
    draw: ['Deux lumières, un même éclat.'],
  },
}
