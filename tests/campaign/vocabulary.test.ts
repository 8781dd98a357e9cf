import { describe, expect, it } from 'vitest';
import { keyMarking, markingOf } from '../../src/lib/campaign/vocabulary.ts';

const each = (labels: string): string[] => labels.trim().split(/\s*[;\n]\s*/);

describe('the vocabulary of secrecy', () => {
  it.each(
    each(`
      GM; _private; 03_SecretFactions; DM only; G.M. Notes; GMNotes; DM’s notes on the duke
      For my eyes only; Spoilers; Behind the screen; What's really going on; Not for players
      Hidden from the players; Do not publish; The Duke (GM only); Act 2 - Spoilers; 5e/gm-only
      🔒secret; 🔒 The cellar; ⚠️ Secrets; Keeper's notes; For the Referee; Secret identity
      What the players don't know; Rumors & Secrets; Secret #2
      Notas del DM; Solo para el máster; Secretos; Información oculta; No para jugadores
      Notes du MJ; Réservé au MJ; Caché; Derrière l'écran; Ne pas publier; Prive
      Nur SL; Spielleiter; Meisterinformationen; Geheime Pläne; Nicht für Spieler
      Notas do Mestre; Segredos; Só para o mestre; Note del Master; Segreti; Solo per il GM
      Tylko dla MG; Notatki Mistrza Gry; Tajne; Для мастера; Заметки ведущего; Не для игроков`),
  )('takes "%s" for secret', (label) => expect(markingOf(label)).toBe('secret'));

  it.each(
    each(`
      Hidden Valley; The Secretary; Secret Service; Private Ryan; Master of Coin; The Hidden
      Keeper of Secrets; The Master; Master Plan; Chamber of Secrets; secret-society; Cache
      The Lighthouse Keeper's Notes; Non-player characters; Notes; History; Public Square
      Valle Oculto; Personajes no jugadores; La Police Secrète; Maître des Clés; Der Geheimrat
      Meister Eckhart; Mestre de Armas; Il Giardino Segreto; Tajna Rada; Тайная канцелярия; Мастер`),
  )('finds no mark in "%s"', (label) => expect(markingOf(label)).toBeNull());

  it.each(each('Secrets of the Deep; duke-secrets; The Truth; Тайны Севера'))(
    'takes "%s" for likely',
    (label) => expect(markingOf(label)).toBe('likely'),
  );

  it.each(each('player-safe; For players; Öffentlich; Для игроков; No spoilers; Secrets (public)'))(
    'takes "%s" for public',
    (label) => expect(markingOf(label)).toBe('public'),
  );

  it.each([
    ['dg-publish', 'false', 'secret'],
    ['Revealed', 'no', 'secret'],
    ['known_to_players', 'not yet', 'secret'],
    ['type', 'secret', 'secret'],
    ['isPrivate', 'true', 'secret'],
    ['Sichtbarkeit', 'nur SL', 'secret'],
    ['секрет', 'да', 'secret'],
    ['draft', 'true', 'secret'],
    ['visibility', 'player-safe', 'public'],
    ['share', 'true', 'public'],
    ['dm_notes', 'He lies.', 'notes'],
    ['visibility', 'level 2', 'unsure'],
    ['hide_in_graph', 'true', 'unsure'],
    ['draft', 'false', null],
    ['type', 'secret society', null],
    ['player', 'Anna', null],
    ['known for', 'cheese', null],
    ['population', '300', null],
  ])('reads %s: %s as %s', (key, value, marking) => expect(keyMarking(key, value)).toBe(marking));
});
