# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

# A goal is a clock, and plain words are enough. These two factions race for one place.
- name: The Transit Authority
  aliases: [the Authority]
  kind: colonial government
  summary: Controls every docking berth in the system, and has had no orders from home in two years.
  leader: Imre Adeyemi
  seat: Gatehouse Station
  holds: [Gatehouse Station, Relay Four]
  goals: [take Tether Market, capture Noor Halloran]
  assets: [two patrol cutters, the traffic net]
  attitudes: { The Ice Haulers: hostile }

- name: The Ice Haulers
  aliases: [the Haulers]
  kind: pilots' union
  summary: Bring in all the water, and buy it back at the Authority's price.
  leader: Noor Halloran
  seat: Coldwell
  holds: [Coldwell]
  goals: [take Tether Market, win over the Verdant Institute]
  assets: [the tanker fleet]
  attitudes: { The Transit Authority: hostile }

- name: The Verdant Institute
  aliases: [the Institute]
  kind: research institute
  summary: Grows the colony's food from a seed stock that is failing.
  leader: Doctor Lin Sato
  seat: The Glasshouse
  holds: [The Glasshouse, Tether Market]
  goals: [breed a wheat that resists the blight]

# A villain with a script. Players read each omen, and never the plan behind it.
- name: The First Crew
  secret: true # players get no page, and hear of its deeds under its cover
  cover: an unregistered ship
  gm: They were left in cold sleep so that their land claims would lapse.
  goals:
    - name: seize Gatehouse Station for the first settlers
      secret: true
      due: 28 October # the last step falls on this day
      steps:
        - name: wake the sleepers
          omen: A storage deck that was sealed sixty years ago has begun to draw power.
        - name: test the old command codes
          omen: Every door on Gatehouse Station locked for four seconds last night. No fault was found.
        - name: move their people aboard
          omen: Gatehouse Station is using air for ninety more people than it has.
        - name: take the control room
      then: # what changes if nobody stops it
        - { faction: The First Crew, gains: [Gatehouse Station] }
