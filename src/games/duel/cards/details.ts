// What a duel's card leaves out. It tells a secret pick to its maker, and to nobody else.
import type { APIEmbedField } from 'discord.js';
import type { Message } from '../../../discord/message.ts';
import { wholePercent } from '../percent.ts';
import { type Bout, boutChance, otherSide, type Side } from '../rules/bout.ts';
import { isOver } from '../session.ts';
import { boutLine } from './duel.ts';
import { DUEL_COLOUR, SIDE_EMOJI } from './marks.ts';
import type { DuelView } from './view.ts';

/** The table's columns: how many more potions a fighter drinks than its opponent. */
const POTION_LEADS = [-2, 0, 2, 4];
/** With these a line has 28 characters, and a phone wraps a longer one. */
const NAME_WIDTH = 12;
const FIGURE_WIDTH = 4;

function boutField(view: DuelView, bout: Bout, index: number): APIEmbedField {
  const { details } = view.text;
  const hits = bout.hits.map(({ by, damage }) => `${SIDE_EMOJI[by]}\u00a0${damage}`).join(' ');
  return {
    name: details.bout(index + 1, bout.rounds),
    value: `${boutLine(view, bout)}\n${details.hits} ${hits}`,
  };
}

/** Each of one side's fighters against each of the other's. */
function oddsField({ duel, text }: DuelView, side: Side): APIEmbedField {
  const row = (name: string, figures: string[]): string =>
    name.padEnd(NAME_WIDTH) + figures.map((figure) => figure.padStart(FIGURE_WIDTH)).join('');
  const heading = POTION_LEADS.map((lead) => (lead > 0 ? `+${lead}` : String(lead)));
  const tables = duel.position[otherSide(side)].fighters.map((enemy) => {
    const rows = duel.position[side].fighters.map((fighter) => {
      const chances = POTION_LEADS.map((potions) =>
        boutChance({ fighter, potions }, { fighter: enemy, potions: 0 }),
      );
      return row(
        text.classes[fighter],
        chances.map((chance) => wholePercent(chance).replace('%', '')),
      );
    });
    return [row(text.details.against(text.classes[enemy]), heading), ...rows].join('\n');
  });
  return {
    name: `${SIDE_EMOJI[side]} ${text.details.odds}`,
    value: `${text.details.columns}\n\`\`\`\n${tables.join('\n\n')}\n\`\`\``,
  };
}

/** It gives the odds of the reader's side or, to a bystander, the challenger's. */
export function duelDetails(view: DuelView, reader: Side | undefined): Message {
  const { session, duel, unrated, text } = view;
  const underWay = !isOver(session);
  const fields = session.duel.bouts.map((bout, index) => boutField(view, bout, index)).reverse();
  if (underWay && !duel.atDecider) fields.push(oddsField(view, reader ?? 'challenger'));
  const notes = [...(underWay ? [text.details.winChance] : []), ...(unrated ? [text.unrated[unrated]] : [])];
  const footer = notes.length > 0 ? { text: notes.join(' ') } : undefined;
  const { secret } = session.duel;
  const ownPick =
    secret && secret.side === reader ? text.details.ownPick(text.choice(secret.choice)) : undefined;
  const description = fields.length === 0 ? text.details.noBout : ownPick;
  return { embeds: [{ color: DUEL_COLOUR, description, fields, footer }] };
}
