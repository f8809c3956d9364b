import { labels } from '../../../discord/labels.ts';
import { english } from '../../../text/format.ts';
import { en as battle } from '../../battle/text/en.ts';
import { CLAIM_MINUTES, RATED_DUELS_A_DAY } from '../limits.ts';
import { AGILITY_PER_POTION, type Choice } from '../rules/bout.ts';
import { FEINT_POTIONS } from '../rules/feats.ts';
import { BOUTS_TO_WIN, TEAMS } from '../rules/position.ts';
import { FIRST_RATING } from '../rules/rating.ts';

const { count, number, percent, signed } = english;
const potions = (amount: number): string => count(amount, 'potion', 'potions');
const choice = ({ fighter, potions: drunk }: Choice): string =>
  `${battle.classes[fighter]} ${drunk === 0 ? 'with no potion' : `+ ${potions(drunk)}`}`;

export const en = {
  format: english,
  commands: labels({
    duel: ['duel', 'Three battles, with a bluff before each'],
    'duel start': ['start', 'Challenge somebody, or the monsters'],
    'duel start opponent': [
      'opponent',
      'Whom to challenge. Leave it out for anyone, or name me for the monsters',
    ],
  }),
  help: {
    title: 'Duel',
    summary: 'Three battles and a bluff.',
    start: 'Duel',
    rules: [
      'Challenge a friend, anyone or the monsters: `/duel start`.',
      `- A player has the three heroes and ${potions(TEAMS.player.potions)}. The monsters have ${TEAMS.monsters.potions}, and play perfectly.`,
      `- Before a bout both pick, in secret, an unused fighter and how many potions it drinks. Each gives +${AGILITY_PER_POTION} agility for that bout.`,
      `- A bout is one Medieval Battle, and ${BOUTS_TO_WIN} bouts win. In a third, the last fighters drink all that is left.`,
      `- Whoever has picked and waited ${CLAIM_MINUTES} minutes can claim the win or, before the first bout, call the duel off.`,
      `- Ratings start at ${number(FIRST_RATING)}. A pair's first ${RATED_DUELS_A_DAY} duels of a day in a server are rated.`,
    ],
  },
  board: {
    name: 'Duels',
    rankedBy: `By Elo rating, which starts at ${number(FIRST_RATING)}`,
    figure: number,
  },
  trophies: {
    'duel-comeback': { name: 'Comeback', goal: 'Win a duel from a bout down' },
    'duel-feint': {
      name: 'Feint',
      goal: `Win a duel after your rival spends ${FEINT_POTIONS} or more potions on a bout where you chose none`,
    },
    'duel-rout': { name: 'Monster rout', goal: 'Win a duel against the monsters without losing a bout' },
  },
  mainRival: (rival: string, won: number, lost: number): string =>
    `Main duel rival: ${rival} · **${count(won, 'win', 'wins')}, ${count(lost, 'loss', 'losses')}**`,
  holdings: {
    rivalries: (pairs: number): string =>
      count(pairs, 'head-to-head duel tally', 'head-to-head duel tallies'),
    pings: (pings: number): string => `The time of ${count(pings, 'recent challenge', 'recent challenges')}`,
  },
  challenge: {
    call: (mention: string): string => `${mention}, you have been challenged!`,
    to: (opener: string, invited: string): string => `**${opener}** challenges **${invited}**.`,
    toAnyone: (opener: string): string => `**${opener}** challenges anyone who dares.`,
    rules: `Win ${BOUTS_TO_WIN} bouts. Before each, pick a fighter and its potions in secret. Each is used only once.`,
    deadline: (when: string): string => `Deadline to accept: ${when}`,
    declined: (invited: string): string => `${invited} declined the challenge.`,
    withdrawn: (opener: string): string => `${opener} withdrew the challenge.`,
    endings: {
      accepted: 'This challenge led to a duel, which is over.',
      declined: 'This challenge was declined.',
      withdrawn: 'This challenge was withdrawn.',
      replaced: 'The challenger has replaced this challenge with a newer one.',
      playerGone: 'This challenge ended because one of its players had to leave.',
      lapsed: 'The time to accept this challenge has run out.',
    },
  },
  buttons: {
    accept: 'Accept',
    decline: 'Decline',
    withdraw: 'Withdraw',
    monsters: 'Fight the monsters',
    fight: 'Fight!',
    resign: 'Resign',
    rematch: 'Rematch',
    another: 'New duel',
  },
  menu: {
    choose: (name: string): string => `${name}, pick in secret`,
    chosen: (name: string): string => `${name} has picked`,
    keeps: (kept: number, fightersLeft: number): string =>
      `Keeps ${kept === 0 ? 'no potion' : potions(kept)} for ${fightersLeft === 1 ? 'a third bout' : 'later'}`,
  },
  headlines: {
    opening: `**Pick a fighter. Win ${BOUTS_TO_WIN} bouts.**`,
    picked: (name: string): string => `🔒 **${name} has picked.**`,
    won: (name: string, bout: number): string => `**${name} won bout ${bout}!**`,
    levelled: (name: string): string => `**${name} made it 1–1!**`,
    monstersWon: (bout: number): string => `**The monsters won bout ${bout}!**`,
  },
  potionHint: (worth: number): string =>
    `One potion lifts an even fight from 50% to about ${50 + worth}%. Each fighter and potion is used once.`,
  decider: 'The last fighters drink all that is left, so there is nothing to pick. Press **Fight!**',
  details: {
    bout: (bout: number, rounds: number): string => `Bout ${bout} · ${count(rounds, 'round', 'rounds')}`,
    hits: 'Damage of each hit:',
    odds: 'Chance to win the bout, in %',
    against: (fighter: string): string => `vs ${fighter}`,
    columns: 'Each column is how many more potions this side drinks than the other.',
    winChance: "The card's win chance is for the whole duel, with best play on both sides.",
    ownPick: (chosen: string): string => `🔒 You picked **${chosen}**.`,
    noBout: 'No bout was fought.',
  },
  pictures: {
    opening: 'Two teams of three fighters face each other in an arena.',
    bout: (winner: string, loser: string): string =>
      `In an arena, the ${winner} cheers over the fallen ${loser}.`,
  },
  classes: battle.classes,
  teams: { challenger: 'Blue', rival: 'Red' },
  monsters: 'Monsters',
  agility: `+${AGILITY_PER_POTION} agility`,
  odds: 'odds',
  upset: 'Upset!',
  victory: battle.victory,
  defeat: battle.defeat,
  potions,
  choice,
  wins: 'wins!',
  beat: (winner: string, loser: string, chance: number): string =>
    `${winner} beat ${loser}, with a chance of ${percent(chance)}.`,
  winChance: (chance: number, side: string): string =>
    `${battle.labels.winChance} **${percent(chance)}** for ${side}`,
  notRated: 'Not rated',
  won: (winner: string): string => `🏆 **${winner} wins the duel!**`,
  monstersWon: '🏆 **The monsters win the duel.**',
  forfeits: {
    resigned: (loser: string): string => `${loser} resigned.`,
    absent: (loser: string): string => `${loser} did not pick in time.`,
  },
  calledOff: (challenger: string, rival: string): string =>
    `**The duel between ${challenger} and ${rival} ended with no result.**`,
  needsBout: 'A duel counts only once a bout has been fought.',
  playerGone: 'One of them had to leave before it was over.',
  endedByBan: 'The duel that they were playing has ended with no result, and that cannot be undone.',
  rating: (rating: number, change: number): string => `Rating **${number(rating)}** (${signed(change)})`,
  headToHead: (challenger: number, rival: number): string => `Head to head 🔵 **${challenger}–${rival}** 🔴`,
  unrated: {
    noServer: 'Duels outside a server are not rated.',
    twoChannels: 'Not rated: the challenge was made in another channel.',
    erased: 'Not rated: one of the players erased their data today.',
    enoughToday: `Not rated: only a pair's first ${RATED_DUELS_A_DAY} duels of a day are.`,
  },
  claim: {
    labels: { win: 'Claim win', callOff: 'Call off' },
    prizes: { win: 'claim the win', callOff: 'call the duel off' },
    reminder: (mention: string, when: string, prize: string): string =>
      `${mention}, it is your turn to pick. After the deadline (${when}) your opponent can ${prize}.`,
    pickFirst: (prize: string): string =>
      `Only a player who has picked can ${prize}, and it is your pick that is missing.`,
    notBegun: (channel: string): string =>
      `Your opponent's time is not running. Send \`/duel start\` in ${channel} to show that you have picked, and begin their ${CLAIM_MINUTES} minutes.`,
    duelsOff: (channel: string): string =>
      `A moderator has turned duels off in this duel's server, so your opponent's time is not running. When they are back on, send \`/duel start\` in ${channel} to begin it.`,
    tooEarly: (minutes: number, seconds: number, prize: string): string =>
      `Your opponent still has ${minutes} min ${seconds} s to pick. After that you can ${prize}.`,
  },
  pickIsFinal: '↩️ A pick is final, so the first one stands.',
  stillOpen: '↩️ Your duel is still under way.',
  onlyMonstersHere: 'Nobody else can see this chat, so you face the monsters.',
  refusals: {
    yourself:
      'You would always know your own bluff. Challenge somebody else, or name me to fight the monsters.',
    otherBot: 'Other bots do not duel. Name me to fight the monsters.',
    unavailable: 'I cannot challenge that player here. Pick an opponent with `/duel start`.',
    muted:
      'This server shows my answers only to you, so a challenge cannot work here. The monsters can still be fought.',
    justPosted: 'Your challenge has just gone out, in the new message.',
    ownChallenge: 'This is your own challenge. Wait for an opponent, or fight the monsters.',
    notYourChallenge: 'This challenge is not yours to answer. Make your own with `/duel start`!',
    notYourMonsters:
      'Only the challenger can swap this for the monsters. For a duel of your own, use `/duel start`.',
    taken: 'This challenge has been taken. Make your own with `/duel start`!',
    youAreBusy: 'Finish your duel first. `/duel start` shows it again.',
    openerIsBusy: 'The challenger is in another duel just now. Try again when it is over.',
    notYourDuel: 'You are not in this duel. Start your own with `/duel start`!',
    otherMenu: "That is your opponent's menu. Use the one with your name.",
    forgotten: 'That duel is over. `/duel start` shows your current one, or begins another.',
  },
};
