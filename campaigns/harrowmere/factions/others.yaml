# Factions that need no long page can share a list.
- name: House Tarrant
  aliases: [the Tarrants]
  kind: noble house
  summary: Has the worse claim to the throne, and ninety thousand sheep.
  description: |
    The Tarrants descend from the last king's younger son, or at any rate from his household.
    They took the high pasture at the Peace because nobody else wanted it, and have been
    apologizing for their money ever since, loudly, in new coats.
  leader: Lambert Tarrant
  seat: Tarrant New Hall
  holds: [Tarrant New Hall, Woolpack Cross, The Long Strand]
  color: '#b07d1e'
  emblem: { field: chevron, charge: sun }
  tags: [nobility, trade]
  goals:
    - { name: fence every acre that the water leaves, against: The Ferrywives, costs: place }
    - marry into a better pedigree
  assets: [the wool money, six hundred well-drilled shepherds]
  wants: [old maps, a coronation]
  provides: [ready money, mutton]
  attitudes: { House Askew: hostile, The Ferrywives: hostile }
  intrigue: { presence: 3, power: 4 }
  agendas:
    advantages: [more money than anyone has manners]
    economy: 4
    manpower: 3
    culture: 1
    ambition: 3

- name: The Slate Lodge
  aliases: [the Lodge]
  kind: quarrymen's brotherhood
  summary: Roofs the whole country, and votes on everything, including lunch.
  description: |
    Nine hundred quarrymen who won their strike and found that the prize was a quarry. They are
    the only people in Harrowmere with no ancestor in the old capital, and the only ones with
    gunpowder.
  leader: Dorcas Rigg
  seat: Blea Quarry
  holds: [Blea Quarry, Splitters' Row, { name: The Deep Level, secret: true }]
  color: '#4a4f5c'
  emblem: { field: peak, charge: diamond }
  tags: [mining, powder]
  goals:
    - { name: pay off the quarry, against: The Regency }
    - { name: plug the Deep Level before anyone finds it, secret: true }
  assets: [the powder store, the incline railway, a silver band]
  wants: [timber, mutton]
  provides: [blasting powder, dressed stone]
  attitudes: { The Regency: hostile, The Ferrywives: friendly }
  intrigue: { presence: 3, power: 4 }
  agendas:
    debts:
      - { to: The Residuary Legatees, for: the price of the quarry, secret: true }
    manpower: 4
    technology: 3
    stability: 1

- name: The Ferrywives
  plural: true
  kind: boatwomen's guild
  summary: Carry everyone, overhear everything, and have less lake to do it on each week.
  description: |
    An oar passes from mother to daughter, and a husband is classed as ballast. The fare has been
    a penny since the Drowning. The plank across the mud to reach the boat is new, and is fourpence.
  leader: Mother Oake
  seat: Coldharbour
  holds: [Coldharbour, Penny Landing]
  color: '#3f7a3a'
  emblem: { field: waves, charge: fish }
  tags: [boats, salvage, water]
  goals:
    - dredge a channel to Staithe
    - { name: claim salvage on the whole of the old capital, against: House Tarrant }
  assets: [sixty black ferries, a dredger called Patience]
  wants: [rain, timber]
  provides: [boats, gossip]
  attitudes:
    House Tarrant: hostile
    The Slate Lodge: friendly
    The Sounders: { is: hostile, secret: true }
  intrigue: { presence: 4, power: 3 }
  agendas:
    action: { description: dredge a channel to Staithe, how: wealth, duration: 28 }
    advantages: [every boat worth sitting in]
    manpower: 3

- name: The Dry Chapter
  aliases: [the Chapter]
  kind: cathedral chapter
  summary: A dean and twelve canons, temporarily of a barn.
  description: |
    The clergy of the drowned cathedral have prayed daily for 139 years to have it back, and are
    somewhat shaken to be getting an answer. Only they can crown a monarch, and only at their own
    high altar, which is at present full of perch.
  leader: Dean Umpleby
  seat: Tithe Barn
  holds: [Tithe Barn, Saint Wenna's Well]
  color: '#5d4280'
  emblem: { field: cross, charge: bell }
  tags: [faith, letters]
  goals:
    - { name: raise the cathedral bells, against: The Sounders }
    - hold one service with dry feet
  assets: [the coronation oil, the parish registers]
  wants: [dressed stone, boats]
  provides: [a coronation, sanctuary]
  attitudes: { The Sounders: hostile, House Askew: friendly }
  intrigue: { presence: 3, power: 3 }
  agendas:
    culture: 4
    unsuited: [attack]

- name: The Lowland Millers
  aliases: [the Millers]
  # Players hear nothing of an unmet faction until a turn reveals it, as turns/7.yaml does.
  unmet: true
  since: 7
  plural: true
  kind: lowland league
  summary: Have had twice their usual river for a year, and would like to know whom to sue.
  leader: Alderman Voyle
  seat: Nether Sarn
  holds: [Nether Sarn]
  color: '#a34a24'
  emblem: { field: halved, charge: wheel }
  tags: [trade, law]
  goals: [take charge of the dam, collect damages for eleven mill wheels]
  assets: [a hired regiment, an itemized bill]
  wants: [dressed stone, favorable soundings]
  provides: [flour]
  attitudes: { The Regency: hostile }
  intrigue: { presence: 3, power: 3 }
