# The keys are explained in fantasy.yaml.
she: [Amara, Anneke, Beatriz, Chiara, Dalia, Esi, Farah, Hana, Ines, Imani, Katya, Leilani, Mei, Nadia, Noor, Rhea, Sunita, Teodora, Yara, Zofia]
he: [Anders, Bashir, Casimir, Dmitri, Emeka, Farid, Goran, Hideo, Idris, Joaquim, Kwame, Lucan, Mateo, Nikhil, Osei, Rafael, Soren, Tariq, Viktor, Wen]
families: [Abara, Achterberg, Balogun, Castellan, Chaudhry, Demir, Drozd, Eklund, Ferreira, Galvez, Haddad, Halvorsen, Ibarra, Iwasaki, Jansky, Kade, Kovacs, Laskaris, Marchetti, Mbeki, Nakamura, Navarro, Obuya, Orlov, Petrakis, Quiroga, Rahimi, Rostova, Sandoval, Sato, Strand, Tal, Thackeray, Umarov, Valdane, Varga, Weiss, Xiang, Yilmaz, Zelenko]
sites: [Acheron, Altair, Antares, Bellatrix, Brahe, Cassini, Corvus, Cygnus, Darrow, Erebus, Farside, Gagarin, Halley, Hyperion, Icarus, Janus, Kepler, Lagrange, Leavitt, Lyra, Messier, Nadir, Oort, Pallas, Rigel, Sable, Tereshkova, Tycho, Umbra, Vesta]
signs: [Outer Belt, Far Reach, Long Dark, Meridian, Perihelion, Red Shift, Third Orbit, Terminator, Zenith, Deep Field, First Landing, Cold Star]
prizes:
  - ['{site} Relay', relay station, the main array]
  - ['{site} Ice Works', ice mine, the melt tanks]
  - ['{site} Yards', shipyard, the dry dock]
  - ['{site} Depot', fuel depot, the tank farm]
  - ['{site} Domes', farm colony, the seed vault]
  - ['{site} Transfer', transit hub, the customs deck]
factions:
  - kind: colonial government
    nature: realm
    names: ['The {site} Protectorate', 'The {sign} Administration', 'The {site} Commonwealth']
    summaries: ['Governs under a charter from a capital that has stopped answering.', 'Took emergency powers eleven years ago, and has found a new emergency each year since.']
    roles: [governor, chief of staff]
    seat: ['{site} Prime', capital habitat, the assembly chamber]
    assets: [two patrol cutters, the population registry, the air reserve]
    provides: licenses
    goals: [bring every station under one law, impose a tax on all cargo]
  - kind: corporation
    nature: trade
    names: ['{family} Industrial', 'The {site} Combine', 'The {sign} Consortium']
    summaries: ['Built half the habitats out here, and holds the mortgages on the rest.', 'Pays in its own scrip, which is good only in its own stores.']
    roles: [chief executive, head of security]
    seat: ['{site} Foundry', orbital factory, the boardroom]
    assets: [ore haulers, contract security, the patents on the air scrubbers]
    provides: machine parts
    goals: [corner the market in reactor fuel, have its scrip made the only legal money]
  - kind: labor union
    nature: movement
    names: ['The {sign} Union', 'The Dockers of {seat}', 'The {site} Cooperative']
    summaries: ['Founded after a blowout that killed four hundred, for which nobody was charged.', 'Its members run the docks and the air plants, and know what that is worth.']
    roles: [general secretary, chief steward]
    seat: ['{site} Docks', dockyard, the union hall]
    assets: [a strike fund, the dock crews, the maintenance codes]
    provides: skilled labor
    goals: [have all indenture contracts annulled, win a binding safety code]
  - kind: breakaway fleet
    nature: army
    names: ['The {sign} Squadron', 'Task Force {family}', 'The {site} Flotilla']
    summaries: ['Refused an order to withdraw, and has supplied itself ever since.', 'Warships without a government, and short of everything but ammunition.']
    roles: [commodore, flag captain]
    seat: ['{site} Anchorage', naval base, the flag bridge]
    assets: [a heavy cruiser, marines, a stock of torpedoes]
    provides: armed escort
    goals: [be recognized as the lawful navy, levy a toll on the inner lanes]
  - kind: smuggling syndicate
    nature: criminal
    names: ['The {family} Syndicate', 'The {sign} Cartel', 'The {site} Ring']
    summaries: ['Delivers what the embargo forbids, and has worked hard to keep the embargo.', 'Buys the debts of ship crews, and collects them in favors.']
    roles: [boss, chief pilot]
    seat: ['{site} Freeport', freeport, the night market]
    assets: [unregistered ships, bribed inspectors, forged transponders]
    provides: contraband
    goals: [buy the customs service, corner the trade in medicine]
  - kind: church
    nature: faith
    names: ['The Church of the {sign}', 'The {site} Mission', 'The Pilgrims of {seat}']
    summaries: ['Brings home the bodies of those lost in space, and is owed by every family.', 'Came out on a one-way ship, and believes that this system was promised to it.']
    roles: [head of the mission, chaplain]
    seat: ['{site} Sanctuary', habitat, the hall of names]
    assets: [a hospital ship, schools, the pilgrim fleet]
    provides: medical care
    goals: [put a chaplain aboard every ship, have the first landing site closed to industry]
  - kind: research institute
    nature: trade
    names: ['The {family} Institute', 'The {sign} Survey', 'The {site} Foundation']
    summaries: ['Has published nothing for three years, and has tripled its guard.', 'Makes the only charts that can be trusted, and chooses who gets them.']
    roles: [director, chief scientist]
    seat: ['{site} Observatory', research station, the clean rooms]
    assets: [survey probes, a sealed archive, laboratories]
    provides: navigation data
    goals: [have the outer ruins put under quarantine, win sole rights to all finds]
  - kind: marshals' service
    nature: police
    names: ['The {sign} Patrol', 'The {site} Marshals', 'The {site} Customs Service']
    summaries: ['Forty officers for a whole system, and a long list of warrants.', 'Is paid from what it confiscates, and is never short.']
    roles: [chief marshal, senior investigator]
    seat: ['{site} Control', patrol base, the holding cells]
    assets: [interceptors, the traffic logs, informants]
    provides: safe lanes
    goals: [win the right to board any ship, disarm the private fleets]
  - kind: separatists
    nature: movement
    names: ['The Free {site} Front', 'The {sign} League', 'The {site} Congress']
    summaries: ['Born out here, and tired of being ruled by people who were not.', 'Won the last election, which was then annulled.']
    roles: [chair, militia commander]
    seat: ['New {site}', settlement, the concourse]
    assets: [a militia, a pirate transmitter, the farm decks]
    provides: food
    goals: [declare independence, have the colonial debt written off]
