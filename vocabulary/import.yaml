# The words by which a vault's notes are sorted. Those of secrecy itself are in secrecy.yaml.
# All languages apply to every vault. Case, accents and punctuation do not count.
# `cit(y|ies)` stands for both forms, and `0` for any number.
#
# people, factions, places, lore        Name a kind of entry outright
# personSorts, factionSorts, placeSorts Name a sort of one, and count only if those above do not
# index        A note that lists others, and is none of them
# template     A note or folder of templates
# planning     A note of any kind that only the GM reads
# prep         The same, but a person may be a "quest giver" and a place be called "Dun Plot"
# prepHeading  A section that only the GM reads
# tableTalk    Words that belong to the table, and not to the world
# storyRole    A part in the story, which is no part in the world
# secretly     Makes a property's value a secret
# really       The same, inside brackets
languages:
  en:
    people: >-
      npc(|s), pc(|s), character(|s), people, person(|s), personae, cast, member(|s), villain(|s),
      individual(|s)
    factions: faction(|s), organi(s|z)ation(|s), org(|s)
    places: >-
      place(|s), location(|s), locale(|s), settlement(|s), geography, gazetteer, atlas, poi(|s),
      interest
    lore: >-
      lore, item(|s), artifact(|s), event(|s), history, spell(|s), rule(|s), handout(|s),
      session(|s), quest(|s), deit(y|ies), god(|s)
    personSorts: player(|s), party, leader(|s), ruler(|s), noble(|s), contact(|s)
    factionSorts: >-
      group(|s), guild(|s), cult(|s), gang(|s), order(|s), clan(|s), tribe(|s), house(|s),
      famil(y|ies), compan(y|ies), corporation(|s), government(|s), societ(y|ies), arm(y|ies)
    placeSorts: >-
      cit(y|ies), town(|s), village(|s), hamlet(|s), district(|s), (|sub)region(|s), continent(|s),
      countr(y|ies), nation(|s), kingdom(|s), realm(|s), province(|s), island(|s), landmark(|s),
      building(|s), shop(|s), tavern(|s), inn(|s), temple(|s), castle(|s), fort(|s), ruin(|s),
      dungeon(|s), planet(|s), plane(|s), station(|s), site(|s), port(|s)
    index: moc, dashboard, read me, readme
    template: template(|s), templater
    planning: prep, planning, ideas, inbox, drafts
    prep: >-
      preparation, session(|s), encounter(|s), adventure(|s), scenario(|s), plot(|s), quest(|s),
      missions, hooks, brainstorm(|ing), to do, todo, scratch(|pad), daily, fronts, clocks,
      (campaign|story) (notes|arc|arcs|outline|plan), bestiary, monsters, stat(| )block(|s),
      random table(|s), dossiers
    prepHeading: >-
      (|key |possible |potential |future |planned |random |open )(hook|twist|encounter)(|s),
      (|key |possible |potential |future |planned |open )(plot|quest|adventure|story)(| )(hook|thread|seed|idea|twist)(|s),
      (|key |possible |potential )(clues|tactics|treasure|loot|traps), notes, prep, to do, todo,
      session (prep|notes|plan), campaign (notes|connections|events), stat(| )block(|s), statistics,
      stats, (role(| )play|role(| )playing|playing|running)(| .+), keyed locations,
      hidden (treasure|loot|trap|room|passage|area|item|cache|compartment|feature|threat|danger|depth|dynamic|element|aspect|thread|layer|asset|resource|power|trait|tie|link|role|side)(|s)
    tableTalk: >-
      group 0, campaign group(|s), session 0, (in|next|last) session(|s), pc(|s), npcs, dc 0, todo,
      player character(|s), the players, backstory, (plot|quest|adventure) hook(|s), the (g|d)m
    storyRole: >-
      villain(|s), antagonist, bbeg, traitor, spy, double agent, informant, red herring, minion,
      quest(| )giver, boss, ally, enemy
    secretly: secretly, in secret
    really: really, actually

  es:
    people: pnj(|s), pj(|s), personaje(|s), persona(|s), gente, villano(|s)
    factions: facción, facciones, organizaci(ón|ones)
    places: lugar(|es), (localiz|ubic|loc)aci(ón|ones), asentamiento(|s), geografía
    lore: objeto(|s), historia, evento(|s), regla(|s), dioses, deidades, sesiones, misiones
    personSorts: jugadores, líderes, contactos
    factionSorts: grupo(|s), gremio(|s), culto(|s), secta(|s), órdenes, clanes, familia(|s), sociedades
    placeSorts: >-
      ciudad(|es), pueblo(|s), aldea(|s), barrio(|s), regiones, reino(|s), país(|es), isla(|s),
      taberna(|s), templo(|s), mazmorra(|s)
    index: índice, léeme
    template: plantilla(|s)
    planning: preparación, planificación, borradores
    prep: sesi(ón|ones), misi(ón|ones), aventura(|s), encuentros, trama(|s), ganchos, bestiario
    prepHeading: notas, ganchos(| .+), pistas, tácticas, tesoro, botín, trampas, estadísticas, encuentros
    tableTalk: los (jugadores|pj|pjs), sesión 0, cd 0
    storyRole: villan(o|a), antagonista, traidor(|a), espía
    secretly: en secreto, secretamente
    really: en realidad, realmente

  fr:
    people: personnage(|s), personne(|s), gens
    places: lieu(|x), endroit(|s), géographie
    lore: objet(|s), histoire, événement(|s), règle(|s), dieux, divinités, quêtes
    personSorts: joueurs
    factionSorts: groupe(|s), guilde(|s), culte(|s), secte(|s), ordres, famille(|s), sociétés
    placeSorts: ville(|s), quartier(|s), royaume(|s), pays, îles, taverne(|s), auberge(|s), donjon(|s)
    index: sommaire, lisez(| )moi
    template: modèle(|s)
    planning: prépa, idées, brouillons
    prep: séances, séance 0, quête(|s), aventure(|s), rencontres, intrigues, accroches, bestiaire
    prepHeading: accroches(| .+), indices, tactique(|s), trésor, butin, pièges, caractéristiques
    tableTalk: les (joueurs|pj|pjs), séance 0, dd 0
    storyRole: méchant(|e), antagoniste, traître(|sse), espion(|ne)
    secretly: en secret, secrètement
    really: en réalité, en fait

  de:
    people: nsc(|s), personen, charakter(|e), figur(|en)
    factions: fraktion(|en), organisationen
    places: ort(|e), schaupl(atz|ätze), siedlung(|en), geogra(f|ph)ie
    lore: gegenstände, geschichte, ereignisse, regeln, götter, sitzungen
    personSorts: spieler, kontakte
    factionSorts: gruppe(|n), gruppierungen, gilde(|n), kult(|e), orden, familie(|n), häuser
    placeSorts: stadt, städte, staedte, dorf, dörfer, regionen, reiche, länder, inseln, tavernen
    index: inhaltsverzeichnis, übersicht
    template: vorlage(|n)
    planning: vorbereitung(|en), planung, ideen, entwürfe
    prep: sitzung(|en), spielabend(|e), abenteuer, begegnungen, aufträge, missionen, bestiarium
    prepHeading: notizen, (|abenteuer)aufhänger, hinweise, taktik, schätze, beute, fallen, werte
    tableTalk: die (spieler|scs), sitzung 0, sg 0
    storyRole: bösewicht, schurke, verräter(|in), spion(|in)
    secretly: heimlich, insgeheim
    really: in wahrheit, eigentlich

  pt:
    people: pdm(|s), personage(m|ns), pessoa(|s), vilões
    factions: facç(ão|ões), organizaç(ão|ões)
    places: locais, localidade(|s), localizaç(ão|ões)
    lore: itens, regras, deuses, divindades, sessões, missões
    personSorts: jogadores
    factionSorts: guilda(|s), seita(|s), ordens, clãs
    placeSorts: cidade(|s), vilas, aldeia(|s), bairro(|s), regi(ão|ões), ilha(|s), masmorra(|s)
    index: leia(| )me
    template: modelos
    planning: preparação, planejamento, ideias, rascunhos
    prep: sess(ão|ões), miss(ão|ões), encontros, enredo(|s)
    prepHeading: anotações, táticas, tesouro, armadilhas, estatísticas
    tableTalk: os (jogadores|pjs), sessão 0
    storyRole: vilão, vilã, espião
    secretly: em segredo
    really: na verdade

  it:
    people: png, personaggi(|o), persone
    factions: fazion(e|i), organizzazion(e|i)
    places: luog(o|hi), località, insediament(o|i)
    lore: oggetti, storia, eventi, regole, divinità, sessioni, missioni
    personSorts: giocatori
    factionSorts: grupp(o|i), gilda, culti, ordini, famigli(a|e), casate
    placeSorts: città, villaggi(|o), quartieri, region(e|i), regn(o|i), isole, locande
    index: leggimi
    template: modelli
    planning: preparazione, pianificazione, bozze
    prep: session(e|i), mission(e|i), avventur(a|e), incontri, trame, spunti
    prepHeading: appunti, spunti(| .+), agganci, indizi, tattiche, bottino, trappole, statistiche
    tableTalk: i (giocatori|pg), sessione 0
    storyRole: cattiv(o|a), tradit(ore|rice), spia
    secretly: in segreto, segretamente
    really: in realtà

  pl:
    people: bn(|y), npce, posta(ć|cie|ci), osob(a|y), bohaterowie, ludzie
    factions: frakcj(a|e), organizacj(a|e), stronnictwa
    places: miejsc(e|a), lokacj(a|e), lokalizacj(a|e), osady
    lore: przedmioty, wydarzenia, zasady, bogowie, sesje, zadania
    personSorts: gracze
    factionSorts: grup(a|y), gildi(a|e), kulty, zakony, klany, rody
    placeSorts: miast(o|a), wioski, wsie, dzielnice, regiony, krainy, królestwa, wyspy, karczmy
    index: indeks, spis treści
    template: szablon(|y)
    planning: przygotowani(e|a), planowanie, pomysły, szkice
    prep: sesj(a|e), przygod(a|y), misj(a|e), zadania, scenariusz(|e), wątki, fabuła, bestiariusz
    prepHeading: notatki, zahaczki, wskazówki, taktyka, skarb(|y), łupy, pułapki, statystyki
    tableTalk: gracz(e|y|om), sesj(a|i) 0
    storyRole: złoczyńca, zdrajca, szpieg
    secretly: potajemnie, w tajemnicy
    really: naprawdę

  ru:
    people: нпс, нип, персонаж(|и), люди, личности
    factions: фракци(я|и), организаци(я|и)
    places: мест(о|а), локаци(я|и), поселени(е|я), география
    lore: лор, предметы, история, события, правила, боги, сессии, квесты
    personSorts: игроки
    factionSorts: групп(а|ы), группировки, гильди(я|и), культ(|ы), ордена, клан(|ы), семьи
    placeSorts: город(|а), деревн(я|и), район(|ы), регион(|ы), королевства, страны, острова, таверны
    index: оглавление, содержание
    template: шаблон(|ы)
    planning: подготовка, планирование, идеи, черновики
    prep: сесси(я|и), приключени(е|я), квест(|ы), задания, сценари(й|и), сюжет(|ы), зацепки, бестиарий
    prepHeading: заметки, (|сюжетные )зацепки, улики, тактика, сокровища, добыча, ловушки, характеристики
    tableTalk: игрок(и|ов|ам), сесси(я|и) 0
    storyRole: злодей(|ка), антагонист, предатель, шпион(|ка)
    secretly: тайно, втайне
    really: на самом деле

# What GMs call the properties that Hearsay has a key for, the surest first.
properties:
  aliases: aliases alias aka
  tags: tags tag
  summary: summary tagline blurb description desc
  image: image art portrait picture img cover banner
  type: type notetype fileclass entitytype entity category categories kind noteicon tipo typ тип
  subtype: >-
    kind subtype settlementtype organizationtype organisationtype factiontype locationtype poitype
    districttype type
  status: status organizationstatus condition
  leader: leader leaders head ledby ruler rulers chief boss
  seat: hq headquarters seat base capital
  parent: parent parentfaction parentorganization parentorganisation partof organization
  holds: holds holdings territory territories controls
  allies: allies ally friends
  rivals: rivals rival enemies enemy foes
  goals: goals goal objectives
  within: >-
    in locatedin parentpoi parentlocation parentdistrict district parentsettlement settlement city
    town parentreach parentsubregion parent mycontainer location partof parentregion region
    province country nation kingdom parentcontinent continent parentplanet planet world
    parentstarsystem parentgalaxy parentplane
  holder: dominion controlledby heldby ruledby
  faction: >-
    faction factions organization organizations organisation affiliation affiliations memberof
    associatedgroup group guild
  place: place currentlocation location residence home
  role: role title occupation profession job
  pronouns: pronouns

# Properties that anyone in the world could know, by the label that each gets.
facts:
  Pronounced: pronounced pronunciation
  Founded: founded established
  Motto: motto
  Scope: scope organizationscope
  Population: population
  Government: government governmenttype
  Terrain: terrain
  Climate: climate
  Imports: import imports
  Exports: export exports
  Ancestry: ancestry race species
  Heritage: heritage
  Gender: gender
  Languages: language languages

# What GMs call each status, for the kinds that have it.
statuses:
  factions:
    active: active
    fallen: fallen destroyed disbanded defunct dissolved extinct
  people:
    active: active alive healthy living
    dead: dead deceased killed
    missing: missing
    captive: captive captured imprisoned
    retired: retired
