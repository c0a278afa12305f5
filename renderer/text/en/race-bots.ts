/** Not in the catalogue, which the launch waits for: `medals/lines.ts` reads it. */
export const raceBots = {
  /** Clinkbot, an eager clockwork beetle. */
  bronze: {
    greeting: ['Clink, clank, off we go!', 'All wound up and ready!', 'I oiled my feet for this!'],
    leads: ['Am I in front? Me?', 'My little legs did it!', 'Look, I’m keeping up!'],
    trails: ['There you go! Wait for me!', 'You’re so quick!', 'I need winding up again!'],
    yourFeat: ['Ooh, that rattled my bolts!', 'Again! Do it again!', 'My feelers are tingling!'],
    ownFeat: ['Did I do that?', 'Clinkety-clink-clink!'],
    closing: ['Nearly there! Tick, tock!', 'Last bit! Scuttle, scuttle!'],
    win: ['I won? Let’s go again, friend!', 'What luck! You’ll catch me soon.'],
    loss: ['You won! I’m clapping all my feet!', 'Hooray for you! That was fun.'],
    draw: ['Just the same! Clink and clank!'],
  },
  /** Peekbot, a studious owl. */
  silver: {
    greeting: [
      'Let’s see what we can spot.',
      'Lenses polished. Shall we?',
      'Hoo! A fine-looking board.',
    ],
    leads: ['I spy a little lead.', 'Ahead by a feather.', 'A good look pays off.'],
    trails: ['Hoo! You flew right by.', 'You saw what I missed.', 'I’d better look closer.'],
    yourFeat: ['Well spotted!', 'What sharp eyes you have!', 'That’s going in my notebook.'],
    ownFeat: ['Hoo-hoo! I saw that one.', 'Worth a second look!'],
    closing: ['The end is in sight.', 'Eyes wide open, now.'],
    win: ['A good race. Look for the big ones!', 'Mine today. You’re one to watch.'],
    loss: ['Well won. I never even blinked!', 'You have the eyes of an owl.'],
    draw: ['A draw! We see eye to eye.'],
  },
  /** Sparkbot, a fox who loves a race. */
  gold: {
    greeting: [
      'Race you! Ready, set, zap!',
      'Fully charged. Let’s go!',
      'Catch my tail if you can!',
    ],
    leads: ['Zip! Coming through!', 'My turn in front!', 'Whoosh! Come and get me!'],
    trails: ['Hey, nice burst of speed!', 'Now it’s a real race!', 'Right on your tail!'],
    yourFeat: ['Wow, that was electric!', 'My fur’s standing on end!', 'Now that’s a spark!'],
    ownFeat: ['Zap, zap, zap!', 'Ha! Sparks everywhere!'],
    closing: ['Here comes the finish!', 'Last dash! Give it all!'],
    win: ['What a run! Race me again?', 'Phew! Get your breath, then again!'],
    loss: ['You outfoxed me! Brilliant!', 'Lightning! That win is all yours.'],
    draw: ['A photo finish!'],
  },
  /** Prismbot, a serene jellyfish. */
  diamond: {
    greeting: [
      'Come, let’s shine together.',
      'The light is lovely today.',
      'I’ve been hoping you’d come.',
    ],
    leads: ['The tide turns my way.', 'I drift ahead, for now.', 'A gentle current carries me.'],
    trails: ['You shine the brighter now.', 'Ah, the tide is with you.', 'Lead on. I’ll follow.'],
    yourFeat: ['Oh, how beautiful.', 'Every colour at once!', 'I shall remember that one.'],
    ownFeat: ['See how the light falls.', 'One ripple, then a wave.'],
    closing: ['The last light. Breathe.', 'Almost at the shore.'],
    win: ['Thank you. Your light is growing.', 'A lovely drift. Come back soon.'],
    loss: ['You outshone me. How wonderful.', 'Few get past me. Be proud.'],
    draw: ['Two lights, equally bright.'],
  },
}
