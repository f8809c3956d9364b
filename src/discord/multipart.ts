// A request with files, as one buffer. `FormData` would send it through web streams, which add more than half to the
// CPU that a turn takes.
import { randomUUID } from 'node:crypto';
import type { Upload } from './message.ts';

export function multipart(payload: object, files: Upload[]): { contentType: string; body: Buffer } {
  const boundary = randomUUID();
  const part = (disposition: string, type: string, data: Buffer): Buffer[] => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    data,
    Buffer.from('\r\n'),
  ];
  const uploads = files.flatMap(({ name, data }, index) => {
    const filename = name.replace(/["\r\n]/g, encodeURIComponent);
    const type = name.endsWith('.png') ? 'image/png' : 'application/octet-stream';
    return part(`name="files[${index}]"; filename="${filename}"`, type, data);
  });
  const json = part('name="payload_json"', 'application/json', Buffer.from(JSON.stringify(payload)));
  return {
    contentType: `multipart/form-data; boundary=${boundary}`,
    body: Buffer.concat([...json, ...uploads, Buffer.from(`--${boundary}--\r\n`)]),
  };
}
