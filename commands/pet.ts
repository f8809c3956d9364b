import { pick } from '../src/dice.ts';
import { withNotice } from '../src/discord/card.ts';
import { type Command, MAX_SUGGESTIONS, type Reply } from '../src/discord/command.ts';
import { readDetail } from '../src/discord/custom-id.ts';
import { definitionsFrom, oneOf, required } from '../src/discord/definitions.ts';
import { DetailsGoneError } from '../src/discord/details.ts';
import { escapeMarkdown } from '../src/discord/markdown.ts';
import type { Request } from '../src/discord/request.ts';
import { isStale, showCurrent } from '../src/discord/stale.ts';
import { PlayerError, UnknownActionError } from '../src/errors.ts';
import type { Arcade } from '../src/games/index.ts';
import { petCard, petList, petTurn } from '../src/games/pet/cards.ts';
import { petDetails } from '../src/games/pet/details.ts';
import { MOST_PETS } from '../src/games/pet/limits.ts';
import { PET_ACTIONS, type PetAction } from '../src/games/pet/rules/constants.ts';
import { COATS, SPECIES } from '../src/games/pet/rules/pet.ts';
import { adoptPet, restorePet } from '../src/games/pet/rules/species.ts';
import type { PetSession } from '../src/games/pet/session.ts';
import { petText } from '../src/games/pet/text/index.ts';
import { foldCase } from '../src/text/fold.ts';
import { shorten } from '../src/text/names.ts';
import { isSameButForAccents, matchesSearch } from '../src/text/search.ts';

const PAGE_SIZE = 8;

const { command, subcommand, textOption, choiceOption, autocompleteOption } = definitionsFrom(petText);
const definition = command(
  'pet',
  subcommand(
    'pet create',
    required(textOption('pet create name')),
    required(
      choiceOption('pet create species', SPECIES, (species, language) => petText[language].species[species]),
    ),
    choiceOption('pet create coat', COATS, (coat, language) => petText[language].coats[coat]),
  ),
  ...PET_ACTIONS.map((action) => subcommand(`pet ${action}`)),
  subcommand('pet status', autocompleteOption('pet status name')),
  subcommand('pet list'),
);

export function petCommand({ games, dice }: Arcade): Command {
  const { pets } = games.pet;
  const { graveyard } = pets;

  function inventName({ language, userId }: Request): string {
    const stem = pick(dice, petText[language].names);
    let name = stem;
    for (let number = graveyard.count(userId) + 1; graveyard.find(userId, name); number++)
      name = `${stem} ${number}`;
    return name;
  }

  /** A button gives no options, so its pet is a surprise. The command can swap a pet until its first turn. */
  function create(request: Request): Reply {
    const { userId, options, press } = request;
    const text = petText[request.language];
    const open = pets.living(userId);
    const occasion = press ? 'surprise' : 'turn';
    if (open && (press || open.pet.age > 0)) {
      const notice = press ? text.stillAlive : text.tooLateToSwap;
      return { kind: 'public', message: withNotice(notice, petCard(request, open, occasion)) };
    }
    if (graveyard.count(userId) >= MOST_PETS) throw new PlayerError(text.tooMany);
    const { state: pet } = adoptPet(
      options.name ?? inventName(request),
      oneOf(SPECIES, options.species) ?? pick(dice, SPECIES),
      press ? pick(dice, COATS) : oneOf(COATS, options.coat),
    );
    if (graveyard.find(userId, pet.name)) throw new PlayerError(text.nameTaken(escapeMarkdown(pet.name)));
    const card = petCard(request, pets.adopt(request, pet), occasion);
    return {
      kind: 'public',
      message: withNotice(open && text.swapped(escapeMarkdown(shorten(open.pet.name))), card),
    };
  }

  function act(request: Request, action: PetAction): Reply {
    const { userId, press } = request;
    const session = press ? pets.latest.get(userId) : pets.living(userId);
    if (!session) throw new PlayerError(petText[request.language].none);
    if (isStale(request, petTurn(session))) return showCurrent(request, petCard(request, session, 'turn'));
    return {
      kind: press ? 'update' : 'public',
      message: petCard(request, pets.takeTurn(userId, session, action), 'turn'),
    };
  }

  /** Two names may differ in their accents alone, so the one that was typed exactly comes first. */
  function findPet(userId: string, name: string): PetSession | undefined {
    const latest = pets.latest.get(userId);
    if (latest && foldCase(latest.pet.name) === foldCase(name)) return latest;
    const exact = graveyard.find(userId, name);
    if (exact) return exact;
    return latest && isSameButForAccents(latest.pet.name, name) ? latest : graveyard.findAlike(userId, name);
  }

  function status(request: Request): Reply {
    const { userId, options } = request;
    const name = options.name?.trim();
    const latest = pets.latest.get(userId);
    const session = name === undefined ? latest : findPet(userId, name);
    if (!session) throw new PlayerError(petText[request.language][latest ? 'unknown' : 'never']);
    return { kind: 'public', message: petCard(request, session, 'status') };
  }

  function list(request: Request): Reply {
    const { userId, press } = request;
    const alive = pets.living(userId);
    const ahead = alive ? [alive] : [];
    const pages = Math.ceil((ahead.length + graveyard.count(userId)) / PAGE_SIZE);
    if (pages === 0) throw new PlayerError(petText[request.language].never);
    const page = Math.max(1, Math.min(pages, Number.parseInt(press?.detail ?? '', 10) || 1));
    const sessions =
      page === 1
        ? [...ahead, ...graveyard.list(userId, 0, PAGE_SIZE - ahead.length)]
        : graveyard.list(userId, (page - 1) * PAGE_SIZE - ahead.length, PAGE_SIZE);
    const states = sessions.map(({ pet }) => pet);
    return { kind: press ? 'update' : 'public', message: petList(request, states, page, pages) };
  }

  return {
    definition,
    cardActions: [...PET_ACTIONS, 'list'],
    run(request) {
      const action = oneOf(PET_ACTIONS, request.action);
      if (action) return act(request, action);
      if (request.action === 'create') return create(request);
      if (request.action === 'status') return status(request);
      if (request.action === 'list') return list(request);
      throw new UnknownActionError();
    },
    details(request) {
      const { owner, id } = readDetail(request, 'owner', 'id');
      const latest = pets.latest.get(owner);
      const session = latest?.id === id ? latest : graveyard.withSessionId(owner, id);
      if (!session) throw new DetailsGoneError(request.language);
      return petDetails(petText[request.language], restorePet(session.pet), session.lastTurn);
    },
    suggest({ userId, options: { name = '' } }) {
      const alive = pets.living(userId);
      const ahead = alive && matchesSearch(alive.pet.name, name) ? [alive] : [];
      return [...ahead, ...graveyard.search(userId, name, MAX_SUGGESTIONS)].map(({ pet }) => pet.name);
    },
  };
}
