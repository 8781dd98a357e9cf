- name: The Tilth Growers' Cooperative
  aliases: [the Cooperative, the Growers]
  kind: farmers' cooperative
  summary: Feeds five moons, and remembers the Nine Days' Night as if it were on the calendar.
  description: |
    Beans need nine hours a day and do not accept promissory notes. The Growers are slow, polite
    people who have worked out to the week how long everyone else would last without them, and
    teach it in school as arithmetic.
  leader: Ignatius Mbeki
  seat: Beanfield
  holds: [Beanfield, The Elevator, Long Acre]
  color: '#3d7a36'
  emblem: { field: stripes, charge: leaf }
  tags: [farming, labor]
  goals:
    - { name: win nine hours of daylight in perpetuity, against: The Preferred Creditors }
    - fill the silos before the Eclipse
  assets: [the seed vault, the cargo catapult]
  wants: [daylight, water]
  provides: [fresh food]
  attitudes: { The Preferred Creditors: hostile, The Rime Cutters: hostile, Local Nine: friendly }
  fate:
    aspects: [Everybody Eats, Never Another Night, Decisions Take a Season]
    skills: { will: 7, resources: 6, rapport: 6, provoke: 5, bureaucracy: 5, technology: 5 }
  agendas:
    action: { description: get the spring beans in, how: wealth, duration: 16 }
    manpower: 4
    economy: 3

- name: The Preferred Creditors
  aliases: [the Creditors]
  plural: true
  kind: bondholders' committee
  summary: Two hundred families who lent the Company money, and have the only suntans on Prospectus.
  description: |
    They did not ask to own everything, and would much sooner have had the interest. Their plan
    for the system runs to six hundred pages. In it, morning is a subscription and afternoon comes
    in three grades.
  leader: Lucasta Verhoeven
  seat: The Terraces
  holds: [The Terraces, The Lido]
  color: '#a8842c'
  emblem: { field: border, charge: diamond }
  tags: [law, trade]
  goals:
    - { name: buy the mirrors with the Company's own debt, against: Local Nine }
    - { name: sell six mirrors for scrap and a ticket home, secret: true }
  assets: [the first mortgage, a private security firm, a lawn]
  wants: [clear title, fresh food]
  provides: [hard currency]
  attitudes: { Local Nine: hostile, The Receivership: friendly }
  fate:
    aspects: [First in Line, Rich on Paper, Nobody Here Can Change a Filter]
    skills: { resources: 7, bureaucracy: 6, contacts: 6, deceive: 5, provoke: 5, will: 5 }
    stunts:
      - { name: Call In the Loan, skill: resources, action: attack, bonus: 1 }
  agendas:
    action: { how: supplant, target: Local Nine, duration: 38 }
    economy: 4
    manpower: 1
    ambition: 4

- name: The Rime Cutters
  aliases: [the Cutters]
  plural: true
  kind: ice miners
  summary: Live in houses made of the product, and pay to have the sun kept off.
  description: |
    Every drop drunk in the system was sawn out of [[Rime]]. The light that ripens Tilth spills
    past it twice a month and takes the corners off their towns. They have asked nicely.
  leader: Halldor Quispe
  seat: Coldstore
  holds: [Coldstore, Lake Constance]
  color: '#3b8ea5'
  emblem: { field: peak, charge: drop }
  tags: [mining, labor]
  goals:
    - { name: put a shade over Rime, against: The Growers }
    - get an apology for Port Constance
  assets: [the tanker fleet, the long saws]
  wants: [darkness, fresh food]
  provides: [water]
  attitudes: { The Growers: hostile, The Dark Sky Society: friendly }
  fate:
    aspects: [A Hand on the Tap, Remember Port Constance, Slow to Thaw]
    skills: { provoke: 7, will: 6, resources: 6, technology: 5, contacts: 5, investigate: 5 }
  agendas:
    facts:
      - { fact: lost a house and a husband at Port Constance, helps: [revenge], hinders: [pact] }
    manpower: 3

- name: The Dark Sky Society
  aliases: [the Society]
  kind: astronomers' commune
  summary: Came seventeen light-years for a clear view, and then somebody put up twelve suns.
  leader: Dr. Wen Abara
  seat: Farside Array
  holds: [Farside Array]
  color: '#4b3a78'
  emblem: { field: plain, charge: star }
  tags: [science, computing]
  goals:
    - { name: secure one properly dark night a month, against: The Spill Trade }
    - finish the sky survey
  assets: [the big dish, eighty years of written objections]
  wants: [hard currency, water]
  provides: [tracking data, darkness]
  attitudes:
    The Spill Trade: hostile
    The Welcoming Committee: { is: friendly, secret: true }
  fate:
    aspects: [We See Everything Eventually, Right and Tiresome, Asleep When You Call]
    skills: { investigate: 7, education: 6, technology: 6, will: 5, bureaucracy: 5, deceive: 5 }
  agendas:
    technology: 4
    manpower: 1
    unsuited: [attack]
  secrets:
    the-new-star: The new star in the Ladle is a sail, lit from here. The Society has left it out of the catalog for two years.

- name: The Spill Trade
  aliases: [the Trade]
  kind: light smugglers
  summary: Catches the light that misses, and sees to it that some does.
  description: |
    It began with a widow and a sheet of cooking foil. It now flies four hundred small mirrors, and
    will put an hour of sun on any window in the system, cash in advance, no receipt.
  leader: Auntie Lux
  seat: The Underlot
  holds: [The Underlot, The Tinsel]
  color: '#b0306a'
  emblem: { field: checks, charge: bolt }
  tags: [salvage, piloting, trade]
  goals: [get a copy of the aiming codes, put a window box in every corridor]
  assets: [four hundred foil kites, a meter reader on the payroll]
  wants: [tracking data, stolen light]
  provides: [daylight, hard currency]
  attitudes: { The Receivership: hostile }
  fate:
    aspects: [It Fell Off the Back of a Sunbeam, Everyone Is a Customer, No Two Kites Agree]
    skills: { contacts: 7, deceive: 6, rapport: 6, resources: 5, technology: 5, provoke: 5 }
  agendas:
    stability: 1
    ambition: 3

- name: The Shade Tenants' League
  aliases: [the League]
  kind: tenants' association
  summary: Speaks for eleven thousand people who have only had daylight described to them.
  leader: Josefa Lindqvist
  seat: Corridor Forty
  holds: [Corridor Forty]
  color: '#6b7078'
  emblem: { field: split, charge: eye }
  tags: [labor, medicine]
  goals:
    - { name: get every child an hour of sun a week, against: The Preferred Creditors }
  assets: [a rent strike fund, a borrowed loudhailer]
  wants: [daylight]
  provides: [willing hands]
  attitudes: { The Preferred Creditors: hostile, The Spill Trade: friendly }
  fate:
    # The party runs this one. Its backers have given it refresh of their own.
    allegiance: controlled
    aspects: [Nothing Left to Cut Off, We Clean Your Offices, Meetings Run Long]
    skills: { rapport: 7, contacts: 6, will: 6, provoke: 5, investigate: 5, bureaucracy: 5 }
    backers:
      - { member: Ximena Roake, refresh: 1 }
      - { member: Tunde Halloran, refresh: 1 }
  agendas:
    manpower: 4
    economy: 0
