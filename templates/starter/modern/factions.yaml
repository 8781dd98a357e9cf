# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

# A goal is a clock, and plain words are enough. These two factions race for one place.
- name: The Harbor Police
  aliases: [the Police]
  kind: police force
  summary: Patrol eleven miles of waterfront with half the officers that they had ten years ago.
  leader: Denise Okoro
  seat: The Customs House
  holds: [The Customs House, Pier Nine]
  goals: [take the Freight Yards, arrest Victor Carbone]
  assets: [a wiretap warrant, two launches]
  attitudes: { The Carbone Family: hostile }

- name: The Carbone Family
  aliases: [the Carbones]
  kind: crime family
  summary: Take a share of every container that comes ashore.
  leader: Victor Carbone
  seat: Alder Street
  holds: [Alder Street]
  goals: [take the Freight Yards, win over Local 88]
  assets: [a trucking firm]
  attitudes: { The Harbor Police: hostile }

- name: Local 88
  aliases: [the Local]
  kind: dockers' union
  summary: Has two thousand members, and work for nine hundred.
  leader: Joan Pruitt
  seat: Union Hall
  holds: [Union Hall, The Freight Yards]
  goals: [reopen the dry dock]

# A villain with a script. Players read each omen, and never the plan behind it.
- name: Meridian Holdings
  secret: true # players get no page, and hear of its deeds under its cover
  cover: an out-of-town buyer
  gm: It has seen the plans for the new bridge, which are not public.
  goals:
    - name: buy the Customs House and clear the waterfront
      secret: true
      due: 28 October # the last step falls on this day
      steps:
        - name: buy up the leases
          omen: Six waterfront businesses have sold in a month, each to a different company at the same address.
        - name: drive down the price
          omen: Two empty warehouses have burned. The hydrants on both blocks had been shut off.
        - name: get the building condemned
          omen: An inspector has declared the Customs House unsafe. Nobody there remembers his visit.
        - name: close the sale
      then: # what changes if nobody stops it
        - { faction: Meridian Holdings, gains: [The Customs House] }
