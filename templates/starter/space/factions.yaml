# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

- name: The Transit Authority
  aliases: [the Authority]
  kind: port government
  summary: Runs the only gate in the system, to a timetable that nobody has seen.
  leader: Imre Okonkwo
  seat: Gatehouse Station
  holds: [Gatehouse Station, Relay Nine]
  goals: [license every hull in the system]
  assets: [the customs cutters, the gate codes]
  wants: [water ice]
  provides: [docking rights]
  attitudes: { The Ice Haulers: hostile }

- name: The Ice Haulers
  aliases: [the Haulers]
  kind: crews' union
  summary: Bring in every drop that anyone drinks, and have started counting.
  leader: Dagny Roe
  seat: Coldharbor
  holds: [Coldharbor, Tether Market]
  goals: [set their own price for water]
  assets: [the long tugs]
  wants: [docking rights]
  provides: [water ice]

- name: The Verdant Institute
  aliases: [the Institute]
  summary: Grows the food, and owns the patent on it.
  leader: Sol Amari
  seat: Glasshouse
  goals:
    - open a second farm ring
    - { name: hide the blight until it is cured, secret: true }
  attitudes: { The Transit Authority: friendly }

- name: The First Crew
  secret: true # players get no page, and hear of its deeds under its cover
  cover: unregistered ships
  goals: [take back the gate]
  attitudes: { The Transit Authority: hostile }
  gm: They built the gate, slept two centuries, and woke to find a fee on it.
