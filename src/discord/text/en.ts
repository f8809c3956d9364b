export const en = {
  sorry:
    'Something broke on my side, and that did not go through. Your games are safe: try again in a moment.',
  unknownAction: 'I do not know that one. `/help` shows what there is to play.',
  notYours: (usage: string): string => `That one belongs to somebody else. Get your own with \`${usage}\`!`,
  busy: {
    user: 'I am still working on your last request. Ask again when it arrives.',
    all: 'I am reading several logs at the moment. Ask again in a few seconds.',
  },
  tooBigToSend:
    'That is too much for Discord to carry, even compressed. Ask whoever runs this bot for the files.',
  packed: 'Compressed to fit. Join any numbered parts in order, then unpack the `.gz` file.',
};
