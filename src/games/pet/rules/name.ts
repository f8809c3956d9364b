export const PET_NAME_MAX = 32;

export type PetNameFault = 'empty' | 'tooLong' | 'controls';

export class PetNameError extends Error {
  readonly fault: PetNameFault;

  constructor(fault: PetNameFault) {
    super(`Not a pet's name: ${fault}`);
    this.fault = fault;
  }
}

const CONTROL = /[\p{Control}\p{Surrogate}\p{Bidi_Control}\p{Line_Separator}\p{Paragraph_Separator}]/u;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Mark}\u2800]/u;

export function parsePetName(typed: string): string {
  const name = typed.normalize('NFC').trim();
  if (!VISIBLE.test(name)) throw new PetNameError('empty');
  if (Array.from(name).length > PET_NAME_MAX) throw new PetNameError('tooLong');
  if (CONTROL.test(name)) throw new PetNameError('controls');
  return name;
}
