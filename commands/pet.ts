import type { Arcade } from '../src/arcade.ts';
import { pick } from '../src/dice.ts';
import { illustrate } from '../src/discord/card.ts';
import type { Command, Reply } from '../src/discord/command.ts';
import {
  choice,
  command,
  oneOf,
  required,
  subcommand,
  suggested,
  typed,
} from '../src/discord/definitions.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Request } from '../src/discord/request.ts';
import { MAX_SUGGESTIONS, UnknownActionError } from '../src/discord/router.ts';
import { PlayerError } from '../src/errors.ts';
import { petCard, petList, petTurn } from '../src/games/pet/cards.ts';
import { PET_ACTIONS, type PetAction } from '../src/games/pet/rules/constants.ts';
import { COATS, SPECIES } from '../src/games/pet/rules/pet.ts';
import { adoptPet, restorePet } from '../src/games/pet/rules/species.ts';
import type { PetSession } from '../src/storage/saved.ts';
import { newSessionId } from '../src/storage/sessions.ts';
import { foldCase } from '../src/text/fold.ts';
import { textFor } from '../src/text/index.ts';

const PAGE_SIZE = 10;

const definition = command(
  'pet',
  subcommand(
    'pet create',
    required(typed('pet create name')),
    required(choice('pet create species', SPECIES, (text) => text.pet.species)),
    choice('pet create coat', COATS, (text) => text.pet.coats),
  ),
  ...PET_ACTIONS.map((action) => subcommand(`pet ${action}`)),
  subcommand('pet status', suggested('pet status name')),
  subcommand('pet list'),
);

export function petCommand({ storage, dice, logger }: Arcade): Command {
  const { pets, graveyard, scores } = storage;

  function living(userId: string): PetSession | undefined {
    const session = pets.get(userId);
    return session?.pet.death === null ? session : undefined;
  }

  function show(
    kind: Reply['kind'],
    { locale, userId }: Request,
    session: PetSession,
    notice?: string,
  ): Reply {
    return { kind, message: illustrate({ ...petCard(textFor(locale), userId, session), notice }, logger) };
  }

  function inventName({ locale, userId }: Request): string {
    const stem = pick(dice, textFor(locale).pet.names);
    let name = stem;
    for (let number = 2; graveyard.find(userId, name); number++) name = `${stem} ${number}`;
    return name;
  }

  /** A button gives no options, so its pet is a surprise. */
  function create(request: Request): Reply {
    const { userId, guildId, options, button } = request;
    const text = textFor(request.locale);
    const open = living(userId);
    if (open) return show('public', request, open, text.pet.stillAlive);
    const { state: pet } = adoptPet(
      options.name ?? inventName(request),
      oneOf(SPECIES, options.species) ?? pick(dice, SPECIES),
      button ? pick(dice, COATS) : oneOf(COATS, options.coat),
    );
    if (graveyard.find(userId, pet.name)) throw new PlayerError(text.pet.nameTaken(escapeMarkdown(pet.name)));
    const session = pets.save(userId, () => ({ id: newSessionId(), guildId, pet, lastTurn: [] }));
    return show('public', request, session);
  }

  function takeTurn(userId: string, before: PetSession, action: PetAction): PetSession {
    const pet = restorePet(before.pet);
    const lastTurn = pet.takeTurn(action, dice);
    const session = { ...before, pet: pet.state, lastTurn };
    if (pet.alive) return session;
    const last = {
      ...session,
      beaten: scores.record('pet', { userId, guildId: session.guildId }, pet.score),
    };
    graveyard.bury(userId, last);
    return last;
  }

  function act(request: Request, action: PetAction): Reply {
    const { userId, button } = request;
    const session = button ? pets.get(userId) : living(userId);
    if (!session) throw new PlayerError(textFor(request.locale).pet.none);
    const stale = button && (button.detail !== petTurn(session) || session.pet.death !== null);
    const shown = stale ? session : pets.save(userId, () => takeTurn(userId, session, action));
    return show(button ? 'update' : 'public', request, shown);
  }

  function status(request: Request): Reply {
    const { userId, options } = request;
    const name = options.name?.trim();
    const latest = pets.get(userId);
    const isLatest = name === undefined || foldCase(name) === foldCase(latest?.pet.name ?? '');
    const session = isLatest ? latest : graveyard.find(userId, name);
    if (!session) throw new PlayerError(textFor(request.locale).pet[latest ? 'unknown' : 'none']);
    return show('public', request, session);
  }

  function list({ userId, locale, button }: Request): Reply {
    const text = textFor(locale);
    const alive = living(userId);
    const ahead = alive ? [alive] : [];
    const pages = Math.ceil((ahead.length + graveyard.count(userId)) / PAGE_SIZE);
    if (pages === 0) throw new PlayerError(text.pet.none);
    const page = Math.max(1, Math.min(pages, Number.parseInt(button?.detail ?? '', 10) || 1));
    const sessions =
      page === 1
        ? [...ahead, ...graveyard.list(userId, 0, PAGE_SIZE - ahead.length)]
        : graveyard.list(userId, (page - 1) * PAGE_SIZE - ahead.length, PAGE_SIZE);
    const states = sessions.map(({ pet }) => pet);
    return { kind: button ? 'update' : 'public', message: petList(text, userId, states, page, pages) };
  }

  return {
    definition,
    run(request) {
      const action = oneOf(PET_ACTIONS, request.action);
      if (action) return act(request, action);
      if (request.action === 'create') return create(request);
      if (request.action === 'status') return status(request);
      if (request.action === 'list') return list(request);
      throw new UnknownActionError();
    },
    suggest({ userId, options: { name = '' } }) {
      const alive = living(userId);
      const ahead = alive && foldCase(alive.pet.name).includes(foldCase(name)) ? [alive] : [];
      return [...ahead, ...graveyard.search(userId, name, MAX_SUGGESTIONS)].map(({ pet }) => pet.name);
    },
  };
}
