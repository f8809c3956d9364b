/** A button's whole meaning travels in its id, so it outlives the process that drew it. */
export interface CustomId {
  readonly command: string;
  readonly action: string;
  /** The only user who may press it. Without one, anyone may. */
  readonly owner?: string;
  readonly detail?: string;
}

export function writeCustomId({ command, action, owner = '', detail = '' }: CustomId): string {
  return `${command}:${action}:${owner}:${detail}`;
}

export function parseCustomId(id: string): Required<CustomId> {
  const [command = '', action = '', owner = '', ...detail] = id.split(':');
  return { command, action, owner, detail: detail.join(':') };
}

/** Gives a name to each part of a pressed control's detail, in which colons part them. A missing part is empty. */
export function readDetail<Name extends string>(
  { press }: { readonly press?: { readonly detail: string } },
  ...names: Name[]
): Record<Name, string> {
  const parts = press?.detail.split(':') ?? [];
  return Object.fromEntries(names.map((name, index) => [name, parts[index] ?? ''])) as Record<Name, string>;
}
