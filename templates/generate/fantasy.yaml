# {family} is the leader's family name, {seat} the faction's seat, and {sign} and {site} one of the
# signs and sites. A place is its name, its kind and a feature. Roles are the leader's and the deputy's.
she: [Adela, Brenna, Catrin, Elswyth, Gerda, Hawise, Idony, Isaut, Jehanne, Linnea, Maelis, Nesta, Oriel, Petra, Rohese, Sabine, Sigrun, Tamsin, Ysanne, Zora]
he: [Aldous, Anselm, Bertran, Cadoc, Dunstan, Emeric, Falk, Garrick, Hamon, Ivo, Joris, Leoric, Merrick, Osric, Perrin, Radomir, Stellan, Tancred, Ulric, Warin]
families: [Aubrey, Blackmere, Carrow, Corbray, Dace, Delacour, Dray, Esker, Falkner, Ferrand, Gaunt, Greave, Halloran, Harrach, Istvan, Kerrow, Lorimer, Marrable, Montrevel, Mordaunt, Norrell, Orlan, Pellam, Ravel, Rennick, Roake, Sarn, Selwyn, Strand, Talvane, Tarrant, Tresham, Ulver, Valcourt, Vance, Vesk, Warrender, Wolde, Wyvill, Yarrow]
sites: [Aldwick, Ashcombe, Blackfen, Brackwater, Caldmoor, Carrick, Coldharbor, Dunmarrow, Eastmarch, Elmstow, Farrowdale, Gallowmere, Hallowick, Harthill, Highmoor, Ironwick, Kelder, Langmere, Marlow, Northwold, Oakhurst, Ravenscar, Redcliff, Saltmarsh, Stanwick, Thornbury, Tarnhow, Ulverton, Westerby, Winterbourne]
signs: [Black Stag, Broken Spear, White Flame, Grey Wolf, Iron Gate, Red Hand, Seventh Star, Silver Key, Pale Sun, Thorn, Last Watch, Golden Bough]
prizes:
  - ['{site} Bridge', toll bridge, the toll house]
  - ['{site} Mine', silver mine, the deep shaft]
  - ['{site} Market', market town, the corn exchange]
  - ['{site} Tower', border fort, the beacon]
  - ['{site} Quay', river port, the warehouses]
  - ['{site} Mills', mill town, the granary]
factions:
  - kind: noble house
    nature: realm
    names: ['House {family}']
    summaries: ['An old line with more claims than land, and soldiers enough to press them.', 'Rose by one good marriage and two short wars, and is not done rising.']
    roles: [head of the house, master of arms]
    seat: ['{site} Castle', castle, the great hall]
    assets: [household knights, a chest of old charters, the rents of nine villages]
    provides: protection
    goals: [have its old titles restored, win the right to mint its own coin]
  - kind: mercenary company
    nature: army
    names: ['The Company of the {sign}', 'The {family} Lances', 'The Free Company of {seat}']
    summaries: ['Veterans of a war that ended without paying them.', 'Has never broken a contract, and has never lowered its price.']
    roles: [captain, paymaster]
    seat: ['Fort {site}', fort, the muster yard]
    assets: [three hundred pikes, a siege train, scouts]
    provides: soldiers
    goals: [collect nine years of back pay, win land of its own for its veterans]
  - kind: holy order
    nature: faith
    names: ['The Order of the {sign}', 'The Brethren of {seat}', 'The Temple of the {sign}']
    summaries: ['Feeds the poor, buries the dead, and expects to be obeyed in between.', 'Holds that no oath is binding unless it has blessed it.']
    roles: [high priest, almoner]
    seat: ['{site} Abbey', abbey, the shrine]
    assets: [relics, the tithe barns, wandering preachers]
    provides: healing
    goals: [bring the law courts under its rule, raise a great temple]
  - kind: merchant league
    nature: trade
    names: ['The {site} League', 'The Merchants of {seat}', 'The {family} Bank']
    summaries: ['Lends to both sides of every quarrel, and collects from the loser first.', 'Moves most of the grain in the land, and sets its price.']
    roles: [first merchant, treasurer]
    seat: ['Port {site}', port, the counting house]
    assets: [a fleet of river barges, the debts of half the nobility, caravan guards]
    provides: coin
    goals: [corner the grain trade, have every road toll abolished]
  - kind: thieves' guild
    nature: criminal
    names: ['The {sign} Brotherhood', 'The {family} Ring', 'The Night Court of {seat}']
    summaries: ['Takes a tenth of everything that is stolen, and punishes theft without leave.', 'Began as smugglers, and now owns the people who were sent to stop them.']
    roles: [guildmaster, chief fence]
    seat: ['{site} Wharf', waterfront, the cellars]
    assets: [informers, bribed gatekeepers, the smugglers' paths]
    provides: secrets
    goals: [put its own judges on the bench, bring every smuggler under its rule]
  - kind: peasant league
    nature: movement
    names: ['The Commons of {seat}', 'The {site} Compact', 'The League of the {sign}']
    summaries: ['Farmers who swore, after the last famine, that there would not be another.', 'Has stopped paying its rents, and has begun to drill on the green.']
    roles: [speaker, captain of the levy]
    seat: ['{site} Green', village, the moot hall]
    assets: [the village levies, hidden grain stores, longbows]
    provides: grain
    goals: [win a charter of liberties, end forced labor in the fields]
  - kind: wardens of the road
    nature: police
    names: ['The Wardens of {seat}', 'The {site} Marshals', 'The Watch of the {sign}']
    summaries: ['Sworn to the peace of the roads, and answerable to a charter that nobody else has read.', 'Hangs bandits at the roadside, and decides for itself who is one.']
    roles: [lord warden, provost]
    seat: ['{site} Keep', keep, the cells]
    assets: [mounted patrols, a chain of beacons, the outlaw rolls]
    provides: safe passage
    goals: [disarm every private army, win the right to try nobles]
  - kind: cult
    nature: cult
    names: ['The Children of the {sign}', 'The {site} Covenant', 'The Circle of the {sign}']
    summaries: ['Teaches that the old gods are only asleep, and gains converts with each bad harvest.', 'Its members give up their names and their land, and none has asked for either back.']
    roles: [prophet, keeper of the rites]
    seat: ['{site} Sanctuary', sanctuary, the standing stones]
    assets: [zealots, a forbidden book, converts in high places]
    provides: prophecy
    goals: [restore the old rites, have its prophet proclaimed in every market]
  - kind: college of mages
    nature: trade
    names: ['The College of {seat}', 'The {family} Conclave', 'The Lodge of the {sign}']
    summaries: ['Sells its arts to any lord who can pay, and remembers what each one asked for.', 'Was all but burned out a generation ago, and means never to be weak again.']
    roles: [archmage, librarian]
    seat: ['{site} Spire', college, the library]
    assets: [a library, sworn adepts, the scrying glass]
    provides: learning
    goals: [outlaw all magic but its own, gather the lost books of its founder]
