/** Every dead pet is kept, so without a limit a script could fill the host's disk. */
export const MOST_PETS = 10_000;
