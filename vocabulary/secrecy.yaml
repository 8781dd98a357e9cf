# The words by which people mark what is secret, for the loader and every importer.
# All languages apply to every campaign. Case, accents and punctuation do not count.
# `hid(e|den)` stands for both forms. The longest phrase wins; among equals, the earliest list.
# `42` stands for any number from 10 to 999; other numbers do not count.
#
# A label is secret when it has nothing but these words, and one of them marks it. So "Secret
# plans" and "Notes du MJ" are secret, while "Secret Service" and "Master of Coin" are not.
#
# innocent    Looks like a mark and is none
# secret      Marks a label
# everyday    The same, but alone it is no heading or label: the "Hide:" of a beast
# secrets     The same, and makes a longer title likely to be secret: "Secrets of the Deep"
# likely      Secret as a heading, but could be the name of something
# gm          Names the game master and nobody else
# role        Names the game master only beside `notes`, `only` or `secrets`
# notes       What a game master writes
# only        Says whom it is for
# topic       What a secret can be about
# players     Names the players
# public      Marks a label as the players'
# shown       A key whose "yes" shows a thing and whose "no" hides it
# withheld    A key whose "yes" hides a thing
# visibility  A key whose value says who may read
# sort        A key whose value can be a mark: `type: secret`
# secretly    Makes a remark in brackets secret: "(secretly a spy)"
# onward      Makes a mark cover the rest of a text
# rank        Beside one of these, "Private" is a soldier
# filler      Articles and the like
# "yes", "no" Answers; `no` also turns a mark round: "not for players"

en:
  innocent: >-
    cache(|s), (open|public) secret(|s), trade secrets, private eyes, non player, (mg|sl|mj) 42,
    the judges notes, truth and reconciliation
  secret: >-
    secret, the secret, top secret, hidden, private, confidential, classified, redacted,
    unrevealed, undiscovered, unpublished, spoiler, spoiler (alert|warning), gmonly, dmonly,
    (gm|dm)(note|notes|info|secret|secrets), no(publish|share), no players, players keep out,
    click to reveal, players stop reading(| here),
    for my eyes, my eyes only, eyes only, (for|only) me, me only, note(|s) to self, do not read,
    dont read, behind the (screen|gm screen|dm screen|curtain|scenes),
    (whats|what is) (really|actually) (going on|happening), what (really|actually) happened,
    (true|real) (identity|motive|motives|motivation|agenda|goal|goals|plan|allegiance),
    (unknown|not known) to (|the) (players|party|pcs), (|the|what the) (players|pcs) (dont|do not) know,
    (dont|do not|never) (tell|read to|read aloud to|mention to) (|the) (players|party|pcs),
    (|the|what the) party (doesnt|does not) know, 🔒, 🔐, 🤫, 🙈
  everyday: hide
  secrets: secrets, spoilers, (|the) truth (about|behind)
  likely: (|the) truth, backstage, the real story, the twist, plot twist(|s), true nature, my notes
  gm: gm(|s), dm(|s), game master(|s), gamemaster(|s), dungeon master(|s), dungeonmaster(|s)
  role: >-
    keeper(|s), referee(|s), storyteller(|s), narrator(|s), warden(|s), judge(|s), handler(|s),
    master(|s), mc(|s), st
  notes: note(|s), info, information, section, eyes, stuff, material(|s), prep, comment(|s)
  only: only, for, just
  topic: >-
    plan(|s), plot(|s), agenda(|s), goal(|s), motive(|s), motivation(|s), identity, identities,
    truth(|s), history, background, backstory, past, lore, knowledge, detail(|s), fact(|s),
    allegiance(|s), loyalty, weakness(|es), twist(|s), clue(|s), hook(|s), door(|s), objective(|s),
    faction(|s), place(|s), location(|s), people, npc(|s), character(|s), content, text, block,
    file(|s), folder, page(|s), version, name, dark, major, big, real, true, inline, is, his, her,
    their, its, allies, enemies, abilities, connections, relationships, begin, start, this, warning,
    caution
  players: player(|s), party, pc(|s)
  public: >-
    public, publish, published, share, shared, reveal, revealed, visible, everyone, everybody,
    player (safe|facing|friendly|visible), playersafe, spoiler free, common knowledge, handout(|s)
  shown: known, know(|s), met, discovered, show, shown, seen, unlocked, listed, can see, dg publish
  withheld: draft, unlisted, unmet, invisible, restricted
  visibility: visibility, access, audience, permission(|s), privacy, secrecy, ownership, readers
  sort: type, kind, status, state, category, class, cssclass(|es), label(|s), note type
  secretly: secretly, in secret
  onward: ahead, below, (below|beyond|past|after) this (line|point), from here (|on)
  rank: rank, grade, recruit, corporal, sergeant, lieutenant, captain, major general, colonel
  filler: the, a, an, of, to, from, and, or, are, by, with, what, do, yet
  'yes': 'true, yes, y, on, x, ✓, ✔, ✅'
  'no': 'false, no, not, n, off, none, never, dont, nobody, ❌'

es:
  innocent: secreto a voces, no jugador(|es)
  secret: >-
    secret(o|a|as), el secreto, alto secreto, ocult(o|a|os|as), ocultar, privad(o|a|os|as),
    confidencial(|es), destripe(|s), (detrás de|tras) la pantalla, para mis ojos, solo para mí,
    lo que realmente (pasa|ocurre|sucede|pasó), lo que (pasa|ocurre) en realidad, no leer,
    verdadera identidad, identidad (real|verdadera), (|los) jugadores no (|lo) saben,
    no (decir|contar|leer) a los jugadores
  secrets: secretos, la verdad sobre
  likely: la verdad, mis notas
  gm: director(|a) de(|l) juego, (amo|señor) del calabozo, maestro de(|l) juego
  role: máster, dj, narrador(|a), director(|a), guardián, árbitro
  notes: nota(|s), información, apuntes, ojos, sección
  only: sólo, solamente, para
  topic: >-
    planes, trama(|s), objetivo(|s), motivo(|s), identidad, verdad, historia, pasado, trasfondo,
    detalles, datos, pista(|s), facciones, lugares, personaje(|s), pnj(|s), contenido, oscuro(|s), ojo,
    atención, aviso, alerta, cuidado
  players: jugador(|es|as), pj(|s)
  public: públic(o|a|os|as), publicar, publicad(o|a), compartir, compartid(o|a), revelad(o|a), todos
  shown: conocid(o|a), descubiert(o|a), mostrar
  withheld: borrador
  visibility: visibilidad, acceso, audiencia, permiso(|s), privacidad
  sort: tipo, estado, categoría
  secretly: en secreto, secretamente
  onward: a partir de aquí, abajo
  filler: el, la, los, las, de, del, al, en, lo, que, su, sus, un, una
  'yes': sí, verdadero
  'no': falso, nunca, nadie

fr:
  innocent: secret de polichinelle, non joueur(|s)
  secret: >-
    secrète(|s), le secret, caché(|e|s|es), cacher, masqué, privé(|e|s|es), confidentiel(|le|s|les),
    divulgâcheur(|s), derrière (lécran|le paravent), pour mes yeux, ne pas lire, en coulisse(|s),
    ce qui se passe (vraiment|réellement|en réalité), (véritable|vraie) identité,
    (|les) joueurs (ignorent|ne savent pas|ne le savent pas), ne pas (dire|lire) aux joueurs
  secrets: la vérité sur
  likely: la vérité, mes notes
  gm: mj, mdj, (maître|maîtresse|meneur|meneuse) d(e|u) jeu, maître du donjon
  role: maître, meneur, meneuse, conteur, gardien
  notes: infos, informations, yeux, remarque(|s)
  only: pour, seulement, uniquement, réservé(|e|s|es)
  topic: >-
    intrigue(|s), objectif(|s), but(|s), identité, vérité, histoire, passé, indice(|s), lieux,
    personnage(|s), contenu, sombre(|s), attention, alerte
  players: joueur(|s), joueuse(|s)
  public: publique(|s), publics, publier, publié(|e), partager, partagé(|e), révél(é|ée|er), tous
  shown: connu(|e), découvert(|e), rencontré(|e), afficher, montrer
  withheld: brouillon
  visibility: visibilité, accès, confidentialité
  sort: statut, état, catégorie
  secretly: secrètement, en secret
  onward: ci dessous, à partir dici
  filler: à, le, les, du, des, au, aux, et, ce, ne, son, sa, ses, une
  'yes': oui, vrai
  'no': non, pas, faux, jamais

de:
  innocent: offenes geheimnis
  secret: >-
    geheim(|e|er|es), streng geheim, (|das) geheimnis, geheim(info|infos|wissen|plan|identität),
    verborgen(|e|er|es), versteckt(|e|er|es), privat(|e|er|es), vertraulich(|e|es), nicht lesen,
    hinter (dem schirm|dem spielleiterschirm|den kulissen), für meine augen, nur für mich,
    was wirklich (geschah|geschieht|passiert|passiert ist|los ist|vorgeht), wahre identität,
    spieler nicht wissen, (|die) spieler wissen (|das|es) nicht,
    (|den) spielern nicht (sagen|verraten),
    nicht (|den) spielern (sagen|verraten), nicht vorlesen,
    (meister|spielleiter)(info|infos|information|informationen|wissen|notiz|notizen|hinweise)
  secrets: geheimnisse, die wahrheit (über|hinter)
  likely: die wahrheit, meine notizen
  gm: sl, spielleiter(|s|in), spielleitung
  role: meister(|s|in), erzähler(|s)
  notes: notiz(|en), informationen, hinweis(|e), anmerkung(|en), wissen, augen, bereich
  only: nur, für, fuer
  topic: >-
    pläne, plaene, ziel(|e), identität, wahrheit, geschichte, hintergrund, vergangenheit,
    absicht(|en), fraktionen, orte, personen, nsc(|s), inhalt(|e), dunkle(|s), achtung, vorsicht
  players: spieler(|n|innen)
  public: >-
    öffentlich(|e|es), oeffentlich, veröffentlich(t|en), geteilt, sichtbar, enthüllt, alle,
    spieler(wissen|info|infos)
  shown: bekannt, entdeckt, anzeigen, zeigen
  withheld: entwurf, unsichtbar
  visibility: sichtbarkeit, zugriff, berechtigung(|en), freigabe
  sort: typ, art, kategorie
  secretly: heimlich, insgeheim
  onward: ab hier
  filler: der, die, das, den, dem, und, von, vom, vor, was, sein(|e), ihr(|e), ein(|e)
  'yes': ja, wahr
  'no': nein, nicht, kein(|e), falsch, nie

pt:
  innocent: não jogador(|es)
  secret: >-
    segredo, o segredo, escondid(o|a|os|as), sigilos(o|a), confidenciais, não ler, só para mim,
    (atrás|por trás) do escudo, para (|os) meus olhos, o que realmente (acontece|aconteceu),
    o que (realmente está|está realmente) acontecendo, verdadeira identidade, (|os) jogadores não sabem,
    não (conte|contar|diga|dizer) aos jogadores
  secrets: segredos, a verdade sobre
  likely: a verdade, minhas notas
  gm: mestre d(e|o) jogo
  role: mestre, mestra, guardião
  notes: anotaç(ão|ões), informaç(ão|ões), olhos
  only: só, somente, apenas, pro
  topic: >-
    plano(|s), identidade, verdade, passado, detalhes, facções, locais, personagens, conteúdo, atenção
  players: jogador(|es|as)
  public: compartilhar, compartilhad(o|a), partilhad(o|a), visível
  shown: conhecid(o|a), descobert(o|a)
  withheld: rascunho
  visibility: visibilidade, acesso, permissão, privacidade
  secretly: em segredo
  onward: a partir daqui, abaixo
  filler: o, os, as, da, dos, e, ao, aos, seu, sua
  'yes': sim, verdadeiro
  'no': não

it:
  innocent: segreto di pulcinella, non giocant(e|i)
  secret: >-
    segret(o|a), il segreto, nascost(o|a|i|e), privat(o|a|i), riservat(o|a|i|e), confidenzial(e|i),
    (note|informazioni|identità|trame) segrete, dietro (lo schermo|le quinte), per i miei occhi,
    solo per me, non leggere, cosa (succede|sta succedendo|è successo) (davvero|veramente),
    vera identità, (|i) giocatori non (|lo) sanno,
    non (dire|dirlo|leggere|rivelare|mostrare) ai giocatori
  secrets: segreti, la verità su(|l|lla)
  likely: la verità, le mie note
  gm: maestro di gioco
  role: narratore, custode
  notes: appunti, informazion(e|i), occhi
  only: per, soltanto
  topic: >-
    pian(o|i), obiettiv(o|i), identità, verità, storia, passato, dettagli, indizi, fazioni, luoghi,
    personaggi, png, contenut(o|i), attenzione
  players: giocator(e|i)
  public: pubblic(o|a|i|he), pubblica(re|to|ta), condivis(o|a), rivelat(o|a), visibile, tutti
  shown: conosciut(o|a), scopert(o|a), mostra
  withheld: bozza
  visibility: visibilità, accesso, permessi
  sort: stato
  secretly: segretamente, in segreto
  onward: da qui in poi, qui sotto
  filler: il, i, gli, di, dei, della, dello, ai, suo, suoi
  'yes': sì, vero

pl:
  innocent: tajemnica poliszynela
  secret: >-
    sekret, sekretn(y|a|e), tajn(y|a|e), ściśle tajne, tajemnica, ukryt(y|a|e), prywatn(y|a|e),
    poufn(y|a|e), za (ekranem|zasłonką|kulisami), dla moich oczu, tylko dla mnie, nie czytać,
    co (się naprawdę|naprawdę się) (dzieje|stało), prawdziwa tożsamość, gracze nie wiedzą,
    gracze (o tym|tego) nie wiedzą, nie (mów|mówić|pokazuj|pokazywać|ujawniaj|ujawniać) graczom
  secrets: sekrety, tajemnice, spoilery, spojlery, prawda o
  likely: cała prawda, moje notatki
  gm: mg, mistrz(|a|yni) (gry|podziemi)
  role: mistrz(|a), prowadząc(y|ego), narratora, strażnika
  notes: notatk(a|i), informacj(a|e), uwag(a|i), oczu
  only: tylko, dla, wyłącznie
  topic: >-
    plany, cel(|e), motyw(|y), tożsamość, prawda, przeszłość, szczegóły, frakcje, miejsca, postacie,
    treść
  players: gracz(|e|y|om|ami)
  public: publiczn(y|a|e), jawn(y|a|e), opublikowan(y|a|e), publikuj, ujawnion(y|a|e), widoczn(y|a|e)
  shown: znan(y|a|e), odkryt(y|a|e)
  withheld: szkic
  visibility: widoczność, dostęp, uprawnienia, prywatność
  sort: rodzaj, kategoria
  secretly: potajemnie, w tajemnicy
  onward: poniżej
  filler: oraz, przed, od, czego, jego, jej
  'yes': tak

ru:
  innocent: секрет полишинеля
  secret: >-
    секрет, секретн(о|ый|ая|ое|ые), совершенно секретно, тайна, тайн(ый|ая|ое|ые), скрыть,
    скрыт(о|ый|ая|ое|ые), приватн(о|ый|ая|ое|ые), личное, конфиденциально, спойлер, не читать,
    за (ширмой|кулисами), для моих глаз, только для меня, мастерская информация,
    что (происходит|произошло|случилось) на самом деле, что на самом деле происходит,
    (истинная|настоящая) личность, игроки (|этого|об этом) не знают, мастерские заметки, мастерское,
    не (говорить|рассказывать|читать) игрокам, игрокам не (говорить|рассказывать|читать)
  secrets: секреты, тайны, спойлеры, правда о(|б)
  likely: вся правда, на самом деле, мои заметки
  gm: гм(|а|у), дм(|а|у), мастер(|а) (игры|подземелий), гейм мастер(|а), мастеру, ведущему
  role: мастер(|а), ведущ(ий|его), рассказчик(|а), хранител(ь|я)
  notes: заметк(а|и), примечани(е|я), информация, инфо, записи, сведения, глаз
  only: только, для
  topic: >-
    план(|ы), цел(ь|и), мотив(|ы), личность, правда, история, прошлое, детали, сюжет, фракции, места,
    персонажи, нпс, осторожно, внимание
  players: игрок(|и|ов|ам)
  public: >-
    публичн(о|ый|ая|ое|ые), опубликова(ть|но), публиковать, раскрыт(|о|а), видно, всем, всех,
    общедоступно
  shown: извест(но|ен|на), показать, показывать
  withheld: черновик
  visibility: видимость, доступ, приватность, секретность
  sort: тип, статус, категория
  secretly: тайно, втайне
  onward: ниже, дальше
  filler: и, от, о, его, её, чего
  'yes': да
  'no': нет, не, без
