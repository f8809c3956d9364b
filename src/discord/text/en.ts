export const en = {
  sorry: {
    locked: 'That did not go through, because another program is holding my database. Try again in a moment.',
    diskFull: 'That did not go through, because my disk is full. Tell whoever runs this bot.',
    other: 'Something broke on my side, and that did not go through. Try again in a moment.',
  },
  notSent: 'Discord would not take my answer. Ask again in a moment.',
  restarting: 'I am restarting, and had to leave this unanswered. Ask again in a minute.',
  /** A phone has room for only one line above a full card. */
  stale: '↩️ That was for an earlier turn.',
  details: 'Details',
  detailsGone: 'That card is from an earlier game, and I no longer have its details.',
  tooFast: (seconds: number): string => `That is a lot of commands in one minute. Try again in ${seconds} s.`,
  serversOnly: 'That works only in a server that has added me.',
  blocked:
    "This server's AutoMod blocked my answer, most likely for a name in it. So it is shown to you alone, and without the name. Your game goes on.",
  noUploads: 'Discord is not letting me send files in this server. Ask me again in a direct message.',
  unknownAction: 'I do not know that one. `/help` shows what there is to play.',
  unknownControl: (usage: string): string =>
    `That button is from another version of me. Carry on with \`${usage}\`.`,
  notYours: (usage: string): string => `That one belongs to somebody else. Get your own with \`${usage}\`!`,
  busy: {
    user: 'I am still working on your last request. Ask again when it arrives.',
    all: 'I am reading several logs at the moment. Ask again in a few seconds.',
  },
  tooBigToSend:
    'That is too much for Discord to carry, even compressed. Ask whoever runs this bot for the files.',
  packed: 'Compressed to fit. Join any numbered parts in order, then unpack the `.gz` file.',
};
