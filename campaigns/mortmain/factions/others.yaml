- name: The Expectant Heirs
  aliases: [the Heirs]
  plural: true
  kind: club
  summary: Will all be very rich as soon as somebody stops answering.
  description: |
    The youngest member is nineteen and the eldest ninety-one, and both are on an allowance. They
    dine monthly on credit and drink to silence. The club deplores the Wadding Riots, and keeps the
    felt in a glass case.
  leader: Peregrine Daunt
  seat: The Expectancy
  holds: [The Expectancy]
  color: '#8a6a1f'
  emblem: { field: sash, charge: cup }
  tags: [society, indebted, rash]
  goals:
    - { name: limit the afterlife to ninety-nine years, against: The Corporation }
    - { name: muffle the Mayor, secret: true }
  assets: [a cellar of unpaid claret, a drawer of draft wills]
  wants: [ready cash, vault keys]
  provides: [introductions]
  attitudes: { The Corporation: hostile, The Railway: friendly }
  moves:
    resource: 3
    influence: 5
    hp: 6
    traits: [politically-savvy]
    members:
      Lavinia Cope: { rank: overling, favor: 1 }
  reputation: { force: 0, cunning: 1, wealth: -2, party: 13 }

- name: The Ancient Order of Sextons
  id: the-sextons
  aliases: [the Order, the Sextons]
  kind: trade brotherhood
  summary: Puts the ruling class in its place, and keeps the damp off it.
  description: |
    Elsewhere a gravedigger sees a customer once. Here he calls weekly with a duster. The Sextons
    hold a key to every vault and know the town from underneath, where it is larger.
  leader: Job Mattock
  seat: Spade Court
  holds: [Spade Court, The Necropolis]
  color: '#4d5a35'
  emblem: { field: chevron, charge: skull }
  tags: [digging, close-mouthed]
  goals:
    - { name: get sixpence more for night work, against: The Corporation }
    - open a ninth terrace
  assets: [the great key ring, a map of the tunnels]
  wants: [leases, laudanum]
  provides: [vault keys, dry vaults, fresh burials]
  attitudes: { The Railway: hostile, The Sanitary Committee: hostile }
  moves:
    resource: 5
    influence: 4
    hp: 7
    traits: [enforcer]
    members:
      Barnaby Tuke: { rank: overling, favor: 2 }
  reputation: { force: 3, cunning: 1, wealth: -1, party: 12 }

- name: The Mortmain and Coast Railway
  id: the-railway
  aliases: [the Railway]
  kind: railway company
  summary: Has come sixty miles in a straight line, and there is a cemetery in the way.
  description: |
    The line needs the consent of 412 landowners, of whom six are breathing. Meanwhile five hundred
    navvies are camped on the moor at full pay, and have lately asked to be moved somewhere with
    less noise at night.
  leader: Hector Quayle
  seat: Railhead
  holds: [Railhead, Gibbet Moor]
  color: '#8c2f1b'
  emblem: { field: stripes, charge: wheel }
  tags: [digging, modern, impatient]
  goals: [drive a tunnel under the cemetery, open the station by midsummer]
  assets: [the steam excavator, a wagon of dynamite]
  wants: [leases, favorable readings]
  provides: [ready cash]
  attitudes: { The Corporation: hostile, The Sextons: hostile, The Heirs: friendly }
  moves: { resource: 5, influence: 3, hp: 7, traits: [wealthy] }
  reputation: { force: 2, cunning: -1, wealth: 3, party: 9, knows: [The Heirs] }

- name: The Ebenezer Connexion
  aliases: [the Connexion]
  kind: dissenting chapel
  summary: Holds that the dead are in Heaven, and that it is rude to keep calling them to the door.
  description: |
    Members are buried at sea, forty miles off, and leave their goods to the living like heathens.
    Their houses have no knockers. One coughs.
  leader: Sister Keziah Holt
  seat: Ebenezer Hill
  holds: [Ebenezer Hill]
  color: '#2f4f5f'
  emblem: { field: plain, charge: flame }
  tags: [devout, stubborn]
  goals:
    - { name: build a crematorium, against: The Listeners }
    - preach in the cemetery until somebody listens
  assets: [a funeral barge, a very loud harmonium]
  wants: [licenses, ready cash]
  provides: [sanctuary]
  attitudes: { The Listeners: hostile, The Sanitary Committee: friendly }
  moves: { resource: 3, influence: 5, hp: 7, traits: [recruiter] }
  reputation: { force: 0, cunning: 0, wealth: -1, party: 7 }

- name: The Sanitary Committee
  aliases: [the Committee]
  kind: reform society
  summary: Has traced the town's fevers to its water, and its water to its aldermen.
  leader: Dr. Maria Fenwick
  seat: The Fever Hospital
  holds: [The Fever Hospital, The Parish Pump]
  color: '#2d6a5a'
  emblem: { field: cross, charge: drop }
  tags: [medicine, modern, tactless]
  goals:
    - { name: lay a main drain, against: The Sextons }
    - examine one alderman
  assets: [a microscope, a map with dots on it]
  wants: [vault keys, introductions]
  provides: [laudanum, death certificates]
  attitudes:
    The Sextons: hostile
    The Connexion: friendly
    The Quiet Women: { is: friendly, secret: true }
  moves:
    resource: 4
    influence: 4
    hp: 6
    members:
      Dr. Emeric Szalai: { rank: boss, favor: 0 }
  reputation: { force: -2, cunning: 2, wealth: 0, party: 14 }

- name: The Quiet Women
  # Nobody speaks of them until turns/4.yaml reveals them.
  unmet: true
  plural: true
  kind: criminal sisterhood
  summary: For ten pounds, will see to it that your late husband has nothing to add.
  leader: Ma Tansy
  seat: The Liberties
  holds: [The Liberties]
  color: '#55504a'
  emblem: { field: pillar, charge: moon }
  tags: [locks, discreet]
  goals: [learn why the felt has stopped working]
  assets: [a laundry, a quantity of small mittens]
  wants: [death certificates, vault keys]
  provides: [silence, family secrets]
  attitudes: { The Listeners: hostile }
  moves: { resource: 4, influence: 4, hp: 6, traits: [arsonist] }
  reputation: { force: 1, cunning: 3, wealth: 0, party: 9 }
