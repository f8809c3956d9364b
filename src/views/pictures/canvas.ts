process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
const { createCanvas } = await import('@napi-rs/canvas');

export function picture(words: string): Buffer {
  const canvas = createCanvas(480, 240);
  const context = canvas.getContext('2d');
  context.fillStyle = `hsl(${Buffer.from(words).reduce((sum, byte) => sum + byte, 0) % 360} 50% 50%)`;
  context.fillRect(0, 0, 480, 240);
  return canvas.toBuffer('image/png');
}
