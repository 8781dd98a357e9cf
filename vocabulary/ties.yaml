# The words by which a note states its ties: in a property, a labelled line, a table or a heading.
# They are written and matched as those of import.yaml are.
#
# leader, seat, parent, holds, allies, rivals, goals   Of a faction
# holder       Of a place
# faction      Of a person
# location     Of any of them
# relations    A section that lists factions, each with its stance
# friendly, hostile   Those stances
# doubt        Takes a tie back: it is over, denied or only rumored
# nobody       Stands where a name would, and is none
# means        Ends a goal, and begins how it is pursued
# section      A heading that names a part of a note, and not the note
# listing      With a word for a kind of entry, or alone, names an index
# filler       Says nothing in such a name
en:
  leader: >-
    (|current |faction |supreme )leader(|s), leadership, led by, head, headed by, ruler(|s), chief,
    boss, commander, guild(| )master, grand(| )master, head of state
  seat: >-
    (|primary |main )(headquarters|hq|base|hideout), seat, seat of power, base of operations,
    home base, based (in|at), capital, stronghold, lair
  parent: parent (faction|organi(s|z)ation), part of, branch of, vassal of, answers to, liege
  holds: holds, holdings, territor(y|ies), controls, turf, controlled (locations|territory|areas)
  allies: (|known |key |notable )(ally|allies), alliances, allied (with|factions), friends, allies (|and )(friends|partners)
  rivals: >-
    (|known |key |notable |sworn )(enemy|enemies|rival|rivals), foes, rivalries, opposition,
    adversaries, opposed (to|by), at war with, enemies (|and )rivals, rivals (|and )enemies
  goals: >-
    (|current |primary |main |public |stated |faction |long term |short term )(goal|objective|aim|agenda|ambition)(|s),
    mission, mission statement, what they want,
    (goals|objectives) (|and )(motivations|methods|objectives|plans|ambitions), motivations (|and )goals
  holder: (controlled|held|ruled|owned|governed) by, controlling faction, owner
  faction: faction, affiliation(|s), allegiance, member of, organi(s|z)ation
  location: location, located in, residence, region
  relations: (|faction )(relations|relationships), diplomacy, allies (|and )(enemies|rivals), friends (|and )foes
  friendly: ally, allies, allied, alliance, friendly, friends
  hostile: enemy, enemies, rival(|s|ry), hostile, at war, foe(|s)
  doubt: former(|ly), ex, once, previously, no longer, not, never, none, late, deceased, rumo(|u)red, possibly, potential
  nobody: unknown, none, nobody, no one, various, multiple, several, vacant, mobile, tbd, tba, n a, na
  means: by, through, while, via, in order to, so that
  section: overview, description, summary, introduction, about, background, history, details, appearance
  listing: index, list, overview, contents, table of contents
  filler: all, of, the, major, minor, known, my
es:
  leader: líder(|es), liderazgo, jef(e|a), cabecilla, dirigente, gobernante, (lider|dirig)(ad|id)(o|a) por
  seat: sede, cuartel general, base de operaciones, guarida
  parent: parte de, vasallo de, depende de
  holds: territorio(|s), dominios, posesiones, controla
  allies: aliad(o|a)(|s), alianzas, amigos
  rivals: enemig(o|a)(|s), rivales, adversarios
  goals: objetivo(|s), meta(|s), misión, ambiciones
  holder: (control|gobern)ad(o|a) por
  faction: facción, afiliación, miembro de, lealtad
  location: ubicación, localización, residencia
  relations: relaciones, aliados y enemigos
  friendly: aliad(o|a)(|s), amistos(o|a)
  hostile: enemig(o|a)(|s), rivales, hostil(|es), en guerra
  doubt: antigu(o|a)(|s), ya no, nunca, difunt(o|a)
  nobody: desconocid(o|a), ningun(o|a), nadie, vari(o|a)s, vacante
  means: mediante, a través de, mientras
  section: resumen, descripción, introducción, historia
  listing: lista, listado, resumen
  filler: de, l(o|a)s, tod(o|a)s
fr:
  leader: chef(|fe|s), dirigeant(|e|s), meneur, dirigé(|e) par
  seat: siège, quartier général, qg, repaire, capitale
  parent: fait partie de, vassal de, dépend de
  holds: territoire(|s), possessions, domaines
  allies: allié(|e)(|s), amis
  rivals: ennemi(|e)(|s), rivaux, adversaires
  goals: objectif(|s), but(|s)
  holder: (contrôl|gouvern)é(|e) par
  faction: membre de, allégeance, appartenance
  location: lieu, localisation, emplacement
  relations: diplomatie, alliés et ennemis
  friendly: allié(|e)(|s), amical(|e)
  hostile: ennemi(|e)(|s), rivaux, en guerre
  doubt: ancien(|ne)(|s), autrefois, jamais, défunt(|e)
  nobody: inconnu(|e), aucun(|e), personne, divers
  means: grâce à, tout en, afin de
  section: présentation, résumé, histoire
  listing: liste, aperçu
  filler: des, les, tous, toutes
de:
  leader: anführer(|in), führung, oberhaupt, leiter(|in), leitung, herrscher(|in), angeführt von
  seat: sitz, hauptsitz, hauptquartier, stützpunkt, hauptstadt
  parent: teil von, untersteht, vasall von
  holds: gebiet(|e), territorium, besitz, besitzungen, kontrolliert
  allies: verbündete(|r), bündnisse, freunde
  rivals: feind(|e), gegner, rivale(|n)
  goals: ziel(|e), absichten
  holder: (kontrolliert|beherrscht|regiert) von
  faction: fraktion, zugehörigkeit, mitglied (von|bei)
  location: ort, standort, wohnort, lage
  relations: beziehungen, verbündete und feinde
  friendly: verbündet(|e), freundlich, befreundet
  hostile: feind(|e|lich|selig), verfeindet, rivalen, im krieg
  doubt: ehemalig(|e|er), ehemals, früher, nicht, verstorben
  nobody: unbekannt, kein(e|er), niemand, verschiedene
  means: indem, durch, während
  section: überblick, beschreibung, zusammenfassung, geschichte
  listing: verzeichnis, überblick
  filler: der, alle
pt:
  leader: liderança, chefe, governante
  seat: quartel general, base de operações, covil
  parent: vassalo de, subordinad(o|a) a
  holds: posses
  allies: alianças
  rivals: inimig(o|a)(|s), rivais
  goals: missão, ambições
  holder: governad(o|a) por
  faction: facção, afiliação, membro de
  location: localização, local
  relations: relações, aliados e inimigos
  friendly: amigável
  hostile: inimig(o|a)(|s), rivais, em guerra
  doubt: antig(o|a)(|s), não, falecid(o|a)
  nobody: desconhecid(o|a), nenhum(|a), ninguém
  means: por meio de, através de, enquanto
  section: visão geral, descrição, resumo
  listing: visão geral
  filler: d(o|a)s, (o|a)s
it:
  leader: capo, guida, sovran(o|a), guidat(o|a) da
  seat: quartier generale, covo, base operativa
  parent: parte di, vassallo di
  holds: territori, possedimenti, domini
  allies: alleat(o|a|i|e), alleanze, amici
  rivals: nemic(o|a|i), rivali, avversari
  goals: obiettiv(o|i), scop(o|i), missione
  holder: (controll|govern)at(o|a) da
  faction: fazione, affiliazione, membro di
  location: luogo, posizione, ubicazione
  relations: relazioni, rapporti, alleati e nemici
  friendly: alleat(o|a|i|e), amichevole
  hostile: nemic(o|a|i), rivali, ostil(e|i), in guerra
  doubt: un tempo, non, defunt(o|a)
  nobody: sconosciut(o|a), ignot(o|a), nessun(o|a)
  means: tramite, attraverso, mentre
  section: panoramica, descrizione, storia
  listing: elenco, panoramica
  filler: di, dei, delle, tutt(i|e), le, i
pl:
  leader: przywódc(a|y|zyni), przywództwo, lider(|ka), władca, dowódca, szef
  seat: siedziba, kwatera główna, baza, stolica, kryjówka
  parent: część, podlega
  holds: terytorium, terytoria, posiadłości, włości
  allies: sojusznik, sojusznicy, sojusze, sprzymierzeńcy
  rivals: wróg, wrogowie, rywal(|e), przeciwnicy
  goals: cel(|e), misja, dążenia
  holder: (kontrolowan|rządzon)(y|a|e) przez, pod kontrolą
  faction: frakcja, przynależność, członek
  location: lokalizacja, położenie, miejsce
  relations: relacje, stosunki, sojusznicy i wrogowie
  friendly: sojusz(|nik|nicy), przyjazn(y|a|e)
  hostile: wróg, wrog(i|a|ie|owie), rywal(|e), wojna
  doubt: był(y|a), byli, dawn(y|a|i|iej), nie
  nobody: nieznan(y|a|e), brak, nikt
  means: poprzez, dzięki
  section: opis, przegląd, podsumowanie
  listing: spis, wykaz, przegląd
  filler: wszystkie, wszyscy
ru:
  leader: лидер(|ы), глава, предводитель, правитель, руководитель, руководство, вождь
  seat: штаб, штаб квартира, база, резиденция, столица, логово
  parent: часть, входит в, подчиняется, сюзерен
  holds: территори(я|и), владения, контролирует
  allies: союзник(|и), союзы, друзья
  rivals: враг(|и), соперник(|и), противник(|и)
  goals: цел(ь|и), миссия, задачи
  holder: под контролем, под властью, владелец
  faction: фракция, принадлежность, организация
  location: местоположение, расположение, место
  relations: отношения, дипломатия, союзники и враги
  friendly: союз(|ник|ники), дружественные
  hostile: враг(|и), вражда, враждебные, соперник(|и), война
  doubt: бывш(ий|ая|ие), ранее, не, покойн(ый|ая)
  nobody: неизвест(ен|на|но), нет, никто
  means: путём, посредством, с помощью
  section: обзор, описание, история
  listing: список, обзор, индекс
  filler: все, всех
