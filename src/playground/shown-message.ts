import type { ChatFile, ChatMessage } from './discord/chat-message.ts';
import { reachedBy } from './players.ts';
import type { Picture, Player, ShownMessage } from './protocol.ts';

const PNG_WIDTH_AT = 16;
const PNG_HEIGHT_AT = 20;

const addressOf = ({ name }: ChatFile): string => `attachment://${name}`;

/** A picture is sent inside its message. If the page fetched it later, an edit might have removed it. */
function pictureOf(files: ChatFile[], reference?: { url: string }): Picture | undefined {
  const file = files.find((each) => addressOf(each) === reference?.url);
  return (
    file && {
      url: `data:image/png;base64,${file.data.toString('base64')}`,
      width: file.data.readUInt32BE(PNG_WIDTH_AT),
      height: file.data.readUInt32BE(PNG_HEIGHT_AT),
      alt: file.description,
    }
  );
}

/** A message as this player's page is sent it. */
export function show(message: ChatMessage, player: Player): ShownMessage {
  const { id, sentAt, user, cause, command, ephemeral, pings, revision, content, embeds, components, files } =
    message;
  const embedded = embeds.map(({ image }) => image?.url);
  return {
    id,
    sentAt,
    userId: user.id,
    cause,
    command,
    ephemeral,
    pings: pings.flatMap(reachedBy),
    thinking: revision === 0,
    content,
    embeds: embeds.map((embed) => ({ ...embed, image: pictureOf(files, embed.image) })),
    components,
    downloads: files
      .filter((file) => !embedded.includes(addressOf(file)))
      .map((file) => ({
        name: file.name,
        size: file.data.length,
        url: `/players/${player.name}/files/${file.id}`,
      })),
  };
}
