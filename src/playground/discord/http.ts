import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { type ChatFile, snowflake } from './chat-message.ts';

/** A REST request, read whole. */
export interface Call {
  readonly method: string;
  /** The path's segments after the API's version. */
  readonly path: string[];
  readonly authorization: string | undefined;
  readonly body: unknown;
  readonly uploads: ChatFile[];
}

async function readForm(raw: Buffer, type: string): Promise<Pick<Call, 'body' | 'uploads'>> {
  const form = await new Response(raw, { headers: { 'content-type': type } }).formData();
  const uploads: ChatFile[] = [];
  let body: unknown = {};
  for (const [, part] of form) {
    if (typeof part === 'string') body = JSON.parse(part);
    else uploads.push({ id: snowflake(), name: part.name, data: Buffer.from(await part.arrayBuffer()) });
  }
  return { body, uploads };
}

export async function readCall(request: IncomingMessage): Promise<Call> {
  const { method = 'GET', url = '', headers } = request;
  const path = url
    .replace(/^(\/api\/v10)?\/|\?.*/g, '')
    .split('/')
    .map(decodeURIComponent);
  const raw = await buffer(request);
  const type = headers['content-type'] ?? '';
  const content = type.startsWith('multipart/')
    ? await readForm(raw, type)
    : { body: raw.length > 0 ? JSON.parse(raw.toString()) : undefined, uploads: [] };
  return { method, path, authorization: headers.authorization, ...content };
}

export function respond(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  if (body === undefined) response.writeHead(204).end();
  else if (body instanceof Buffer) response.end(body);
  else
    response.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(body));
}
