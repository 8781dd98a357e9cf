# The keys are explained in fantasy.yaml.
she: [Adelaide, Agnes, Beatrix, Cecily, Constance, Cordelia, Dorothea, Edith, Eleanor, Georgiana, Harriet, Honoria, Isolde, Judith, Lavinia, Lenore, Mathilde, Octavia, Rosalind, Theodora]
he: [Ambrose, Augustus, Barnabas, Cornelius, Edmund, Elias, Ephraim, Gideon, Horace, Ignatius, Jasper, Josiah, Leopold, Lucian, Matthias, Nathaniel, Phineas, Silas, Thaddeus, Victor]
families: [Ashby, Averill, Blackwood, Carfax, Coldwell, Crane, Darnley, Draycott, Ellery, Fairfax, Faulk, Garland, Grimshaw, Harcourt, Hawtrey, Ingram, Jessop, Kessler, Lathom, Lisle, Maddern, Marchbanks, Mortlake, Nettleship, Orme, Penhallow, Quennell, Radcliffe, Rathbone, Sayer, Stroud, Thorne, Trevelyan, Underhill, Vane, Voss, Wakeling, Weir, Winslade, Yelland]
sites: [Ashgrove, Barrowby, Blackmoor, Bleakley, Carrow, Coldbath, Crowhurst, Dunwold, Eldermere, Fenwick, Gravesby, Greyfriars, Hallam, Harrowgate, Highmere, Kirkby, Lanthorn, Marrow, Mournhill, Netherby, Osier, Pendle, Ravensworth, Rookwood, Saltby, Sedgemoor, Tolliver, Underwold, Wexcombe, Yewdale]
signs: [Black Candle, Closed Eye, Evening Star, Ninth Hour, Pale Lamp, Silent Bell, Silver Thread, Winter Rose, Veil, Empty Chair, Last Vigil, Iron Key]
prizes:
  - ['{site} Cemetery', cemetery, the catacombs]
  - ['{site} Colliery', colliery, the flooded gallery]
  - ['{site} Asylum', asylum, the locked ward]
  - ['{site} Docks', docks, the bonded warehouse]
  - ['{site} Grange', estate, the family vault]
  - ['{site} Waterworks', waterworks, the great cistern]
factions:
  - kind: old family
    nature: realm
    names: ['The {family} Family', 'The House of {family}']
    summaries: ['Has owned the valley for four centuries, and is rarely seen in it by day.', 'Has buried three heirs in five years, and is in debt for the funerals.']
    roles: [head of the family, steward]
    seat: ['{site} Hall', manor, the east wing]
    assets: [tenants, the entailed estate, a box of old letters]
    provides: patronage
    goals: [have a disputed will upheld, buy back its mortgaged lands]
  - kind: religious order
    nature: faith
    names: ['The Order of the {sign}', 'The Chapter of {seat}', 'The {site} Mission']
    summaries: ['Sits with the dying, and writes down what they say.', 'Was sent to look into one death, and has seen no reason to leave.']
    roles: [superior, confessor]
    seat: ['{site} Priory', priory, the crypt]
    assets: [the parish registers, exorcists, almshouses]
    provides: sanctuary
    goals: [revive the church courts, have the old graves opened and blessed]
  - kind: occult society
    nature: cult
    names: ['The Society of the {sign}', 'The {family} Circle', 'The Lodge of the {sign}']
    summaries: ['Promises the bereaved a word with their dead, and has begun to deliver.', 'Meets on moonless nights, and counts two judges among its members.']
    roles: [master of the lodge, medium]
    seat: ['{site} House', townhouse, the shuttered room]
    assets: [wealthy patrons, a forbidden library, the confessions of its members]
    provides: forbidden knowledge
    goals: [seat its members on the town council, obtain the last volume of its founder]
  - kind: mill owners
    nature: trade
    names: ['The {family} Company', 'The {site} Trust', 'The Proprietors of {seat}']
    summaries: ['Runs its engines night and day, and does not report its accidents.', 'Owns the mills, the houses and the shop, and is buying the churchyard.']
    roles: [proprietor, overseer]
    seat: ['{site} Mill', mill, the engine house]
    assets: [hired constables, the rent books, a private railway]
    provides: money
    goals: [have all combinations of workers outlawed, enclose the common]
  - kind: body snatchers
    nature: criminal
    names: ['The {family} Gang', 'The {site} Resurrectionists', 'The Ferrymen of {seat}']
    summaries: ['Supplies the anatomists, and has lately stopped waiting for funerals.', 'Rules the rookeries, where the constables go only in fours.']
    roles: [ringleader, receiver]
    seat: ['{site} Rents', rookery, the cellars]
    assets: [bribed sextons, a closed carriage, the sewer maps]
    provides: discreet services
    goals: [put the coroner in its pay, have every rival gang transported]
  - kind: constabulary
    nature: police
    names: ['The {site} Constabulary', 'The {family} Commission', 'The Night Watch of {seat}']
    summaries: ['Has eleven unsolved deaths on its books, and orders to make an arrest.', 'Knows what walks the streets at night, and is forbidden to put it in a report.']
    roles: [commissioner, inspector]
    seat: ['{site} Gaol', gaol, the condemned cell]
    assets: [constables, the sealed case files, informers]
    provides: protection
    goals: [impose a curfew, win the power to search any house]
  - kind: medical college
    nature: trade
    names: ['The {family} Institute', 'The College of {seat}', 'The {site} Anatomical Society']
    summaries: ['Treats the poor for nothing, provided that they sign.', 'Holds that death is a disease, and is impatient with the law.']
    roles: [chief surgeon, demonstrator]
    seat: ['{site} Infirmary', hospital, the dissecting theater]
    assets: [wards, a galvanic laboratory, the power to certify the mad]
    provides: medicine
    goals: [win the right to every pauper's body, have its experiments licensed]
  - kind: workers' league
    nature: movement
    names: ['The {site} League', 'The Friendly Society of {seat}', 'The Fellowship of the {sign}']
    summaries: ['Began as a burial club, and then started asking why it was so busy.', 'Mill hands and widows who have counted the missing, and want an answer.']
    roles: [secretary, printer]
    seat: ['{site} Row', district, the meeting room]
    assets: [a printing press, the burial fund, torchlight marches]
    provides: willing hands
    goals: [force a public inquest, end night work for children]
  - kind: hunters
    nature: army
    names: ['The {site} Volunteers', 'The Company of the {sign}', 'The {family} Rifles']
    summaries: ['Each has lost someone to the thing on the moor, and none waits for proof.', 'Came home from the war with their guns, and with a story that nobody believes.']
    roles: [colonel, tracker]
    seat: ['{site} Lodge', hunting lodge, the gun room]
    assets: [hounds, a stock of silver shot, veterans]
    provides: armed escort
    goals: [have the county put under martial law, win a bounty on what it hunts]
