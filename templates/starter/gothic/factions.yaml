# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

- name: The Board of Health
  aliases: [the Board]
  kind: civic office
  summary: Can close any house in the city, and has its eye on several.
  leader: Augusta Thrale
  seat: Lime Street
  holds: [Lime Street, The Fever Wharf]
  goals: [close the old burial grounds]
  assets: [the inspectors, the register of deaths]
  wants: [night labor]
  provides: [clean certificates]
  attitudes: { The Worshipful Sextons: hostile }

- name: The Worshipful Sextons
  aliases: [the Sextons]
  kind: burial guild
  summary: Have buried everyone who matters, some of them once.
  leader: Josiah Crake
  seat: St. Agnes Yard
  holds: [St. Agnes Yard, Rag Fair]
  goals: [keep the right to every grave]
  assets: [the keys to the vaults]
  wants: [clean certificates]
  provides: [night labor]

- name: The House of Vessey
  summary: Owns the ground under the city, and receives on Thursdays.
  leader: Lady Vessey
  seat: Vessey Hall
  goals:
    - marry its heir to money
    - { name: keep the east wing shut, secret: true }
  attitudes: { The Board of Health: friendly }

- name: The Discharged
  secret: true # players get no page, and hear of its deeds under its cover
  cover: veiled mourners
  goals: [be struck from the register of deaths]
  attitudes: { The Board of Health: hostile }
  gm: The Board certified them dead in the fever year. It was only a little early.
