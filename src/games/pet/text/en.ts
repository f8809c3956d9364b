import { english } from '../../../text/format.ts';
import { FILTH, ILLNESS, MEDICINE, OLD_AGE, SORROW, STARVING } from '../rules/constants.ts';
import { PET_NAME_MAX } from '../rules/name.ts';

const { signed } = english;

export const pet = {
  species: { dog: 'Dog', cat: 'Cat', penguin: 'Penguin' },
  coats: { classic: 'Classic', golden: 'Golden', snow: 'Snow', midnight: 'Midnight' },
  actions: { feed: 'Feed', play: 'Play', clean: 'Clean', medicate: 'Medicate' },
  labels: {
    hunger: 'Hunger',
    happiness: 'Happiness',
    cleanliness: 'Cleanliness',
    life: 'Life',
    age: 'Age',
    score: 'Score',
  },
  soFar: 'so far',
  ill: 'Ill',
  voice: {
    dog: {
      happy: 'Woof! Best day ever! Again!',
      content: 'Woof. Did somebody say walk?',
      hungry: 'Are you going to finish that?',
      dirty: 'I rolled in something wonderful.',
      sad: 'I waited by the door all day…',
      ill: 'My nose is all warm. Awoo…',
    },
    cat: {
      happy: 'Prrr. You may stay.',
      content: 'Mrrp. Adequate.',
      hungry: 'I can see the bottom of my bowl.',
      dirty: 'Do not look at me like this.',
      sad: 'Fine. I shall stare at the wall.',
      ill: 'This is your fault. Achoo.',
    },
    penguin: {
      happy: 'Noot! Splendid weather for a waddle!',
      content: 'Noot. All is in order, captain.',
      hungry: 'Is dinner served? I am dressed for it.',
      dirty: 'A stain! On my good suit!',
      sad: 'Nobody wants my pebble…',
      ill: 'I believe I have caught a warm.',
    },
  },
  epitaph: {
    dog: 'A good dog. The very best.',
    cat: 'Left when it pleased, as always.',
    penguin: 'Gone fishing, in formal wear.',
  },
  deaths: { noLife: 'Ran out of life', oldAge: 'Died of old age', illness: 'Died of illness' },
  ate: { kibble: 'Inhaled the kibble', tuna: 'Accepted the tuna', krill: 'Gulped the krill' },
  played: { ball: 'Fetched the ball', yarn: 'Defeated the yarn', iceSlide: 'Slid down the ice' },
  bathed: { dog: 'Shared its bath with you', cat: 'Endured a bath', penguin: 'Had its suit pressed' },
  medicine: {
    cured: 'The medicine worked: cured!',
    failed: 'The medicine did not work this time',
    needless: 'Took medicine for nothing',
  },
  lifeCauses: {
    starving: 'Went hungry',
    filth: 'Fell ill from the dirt',
    joy: 'Thrived on joy',
    sorrow: 'Pined away',
  },
  timePassed: 'Time passed',
  threats: {
    starving: `Ending the turn at hunger ${STARVING.from} or more: life ${signed(STARVING.life)}`,
    filth: `Ending the turn at cleanliness ${FILTH.upTo} or less: ${FILTH.chance}% to fall ill`,
    sorrow: `Ending the turn at happiness ${SORROW.upTo} or less: ${SORROW.chance}% chance of life ${signed(SORROW.life)}`,
    oldAge: `Old age: ${OLD_AGE.chance}% to pass away`,
    illness: `Illness: ${ILLNESS.chance}% to die. Medicine cures ${MEDICINE.chance}% of the time`,
  },
  headings: { lastTurn: 'Last turn', threats: 'This turn', parts: 'How it adds up', list: 'Your pets' },
  welcome: 'Welcome home! You get one action a turn, and time passes only when you act.',
  safe: 'Nothing to fear.',
  alive: 'Alive',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  previous: 'Previous',
  next: 'Next',
  again: 'Adopt another',
  stillAlive: 'You already have a pet, and here it is. One at a time!',
  none: 'You have no living pet. Adopt one with `/pet create`.',
  unknown: 'None of your pets has that name. `/pet list` shows them all.',
  nameTaken: (name: string): string => `There will only ever be one ${name}. Choose another name.`,
  nameFaults: {
    empty: 'A name needs something that can be seen. Try another.',
    tooLong: `A name has at most ${PET_NAME_MAX} characters. Try a shorter one.`,
    controls: 'A name is one line, with no control characters. Try another.',
  },
  names: ['Biscuit', 'Pixel', 'Waffle', 'Mochi', 'Pepper', 'Noodle', 'Pickle', 'Ziggy', 'Olive', 'Toffee'],
};
