import { z } from 'zod';
import { Refusal } from './refusal.ts';

export const UPLOAD_LIMIT = 10 * 2 ** 20;

const text = (max: number): z.ZodString => z.string().min(1).max(max);
const distinct = (values: unknown[]): boolean => new Set(values).size === values.length;

/** One emoji, with or without its variation selector. A keycap or a flag counts as one. */
const emoji = z.object({ name: z.string().regex(/^(\p{Extended_Pictographic}\ufe0f?|\p{RGI_Emoji})$/v) });

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(4),
    custom_id: text(100),
    label: text(80).optional(),
    emoji: emoji.optional(),
    disabled: z.boolean().optional(),
  })
  .refine((each) => each.label ?? each.emoji, 'a button needs a label or an emoji');

const menuOption = z.object({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const menu = z.object({
  type: z.literal(3),
  custom_id: text(100),
  placeholder: z.string().max(150).optional(),
  options: z
    .array(menuOption)
    .min(1)
    .max(25)
    .refine((all) => distinct(all.map(({ value }) => value)), 'two options share a value')
    .refine((all) => all.filter((each) => each.default).length <= 1, 'two options are the default'),
  disabled: z.boolean().optional(),
});

export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;

const actionRow = z.object({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion('type', [button, menu]))
    .min(1)
    .max(5)
    .refine((all) => all.length === 1 || all.every(({ type }) => type === 2), 'a menu needs a row to itself'),
});

const embed = z.object({
  author: z.object({ name: text(256) }).optional(),
  title: text(256).optional(),
  description: text(4096).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  image: z.object({ url: z.string().regex(/^attachment:\/\/[\w.-]+$/) }).optional(),
  footer: z.object({ text: text(2048) }).optional(),
});

export type Embed = z.infer<typeof embed>;

export function textsOf({ author, title, description, fields = [], footer }: Embed): string[] {
  const texts = [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value])];
  return [...texts, footer?.text].filter((part) => part !== undefined);
}

const mentionIds = z.array(z.string()).max(100).optional();

export const messageBody = z.object({
  content: z.string().max(2000).optional(),
  embeds: z
    .array(embed)
    .max(10)
    .refine((embeds) => embeds.flatMap(textsOf).join('').length <= 6000, 'embeds hold over 6000 characters')
    .optional(),
  components: z
    .array(actionRow)
    .max(5)
    .refine((rows) => distinct(rows.flatMap((row) => row.components.map(({ custom_id }) => custom_id))), {
      error: 'two components share a custom_id',
    })
    .optional(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: z.string().max(1024).optional() }))
    .max(10)
    .optional(),
  allowed_mentions: z
    .object({ parse: z.array(z.string()).optional(), users: mentionIds, roles: mentionIds })
    .refine(
      (allowed) =>
        !(['users', 'roles'] as const).some((kind) => allowed.parse?.includes(kind) && allowed[kind]?.length),
      'users or roles are both parsed and listed',
    )
    .optional(),
  flags: z.int().optional(),
});

export type MessageBody = z.infer<typeof messageBody>;

export const postBody = messageBody.extend({
  nonce: z.union([text(25), z.int().transform(String)]).optional(),
  enforce_nonce: z.boolean().optional(),
});

/** What brought a message about. */
export type Cause = 'command' | 'button' | 'menu' | 'followUp' | 'post';

const choice = z.object({ name: text(100), value: text(100) });

export const callbackBody = z.discriminatedUnion('type', [
  z.object({ type: z.literal([4, 5, 6, 7]), data: messageBody.default({}) }),
  z.object({ type: z.literal(8), data: z.object({ choices: z.array(choice).max(25) }) }),
]);

export type CallbackBody = z.infer<typeof callbackBody>;

const name = text(32)
  .regex(/^[-_\p{L}\p{N}]+$/u)
  .refine((value) => value === value.toLowerCase(), 'a name must be lower case');
const translations = (of: z.ZodString): z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodString>> =>
  z.record(z.string(), of).optional();
const labelled = z.object({
  name,
  description: text(100),
  name_localizations: translations(name),
  description_localizations: translations(text(100)),
});

const option = labelled
  .extend({
    type: z.int().min(1).max(11),
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    choices: z
      .array(choice.extend({ name_localizations: translations(text(100)) }))
      .max(25)
      .optional(),
    get options(): z.ZodOptional<z.ZodType<CommandOption[]>> {
      return options.optional();
    },
  })
  .refine(({ autocomplete, choices }) => !(autocomplete && choices), 'autocomplete rules out choices');

export interface CommandOption extends z.infer<typeof labelled> {
  type: number;
  required?: boolean;
  autocomplete?: boolean;
  min_value?: number;
  max_value?: number;
  choices?: (z.infer<typeof choice> & { name_localizations?: Record<string, string> })[];
  options?: CommandOption[];
}

const options: z.ZodType<CommandOption[]> = z
  .array(option)
  .max(25)
  .refine((all) => distinct(all.map((each) => each.name)), 'two options share a name')
  .refine((all) => all.every((each, index) => !each.required || all[index - 1]?.required || index === 0), {
    error: 'required options come first',
  });

export const commandList = z.array(
  labelled.extend({
    type: z.int().min(1).max(4).optional(),
    handler: z.int().optional(),
    options: options.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    contexts: z.array(z.int()).nullish(),
    integration_types: z.array(z.int()).optional(),
  }),
);

export type RegisteredCommand = z.infer<typeof commandList>[number];

export function check<Value>(schema: z.ZodType<Value>, body: unknown): Value {
  const result = schema.safeParse(body);
  if (!result.success) throw Refusal.invalid(z.prettifyError(result.error));
  return result.data;
}
