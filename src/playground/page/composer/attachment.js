// The one file that a command can carry. The line only holds its name.
import { byId } from '../dom.js';

const input = byId('file', HTMLInputElement);

/** @type {File | undefined} */
let attached;
/** @type {(file: File) => void} */
let onChosen = () => undefined;

export const attachedFile = () => attached;

/** @param {(file: File) => void} listener */
export function chooseFile(listener) {
  onChosen = listener;
  // Otherwise choosing the same file again, after it has been edited, would go unnoticed.
  input.value = '';
  input.click();
}

/** @param {File} file @returns {Promise<{ name: string, base64: string }>} */
export function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('error', () => reject(reader.error));
    reader.addEventListener('load', () => {
      const url = /** @type {string} */ (reader.result);
      resolve({ name: file.name, base64: url.split(',')[1] ?? '' });
    });
    reader.readAsDataURL(file);
  });
}

input.addEventListener('change', () => {
  attached = input.files?.[0] ?? attached;
  if (attached) onChosen(attached);
});
