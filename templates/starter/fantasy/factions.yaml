# yaml-language-server: $schema=../.hearsay/schemas/faction.json
# Examples to replace with your own. Only "name" is required.

- name: The Bridge Wardens
  aliases: [the Wardens]
  kind: toll company
  summary: Keep the only bridge for forty miles, and never let anyone forget it.
  leader: Hester Quill
  seat: Stonegate
  holds: [Stonegate, Otter Ford]
  goals: [put a toll on every crossing]
  assets: [the toll chains, a company of crossbows]
  wants: [timber]
  provides: [safe passage]
  attitudes: { The Charcoal Burners: hostile }

- name: The Charcoal Burners
  aliases: [the Burners]
  kind: forest league
  summary: Know every path through the woods, and made most of them.
  leader: Corin Ashlar
  seat: Smoke Hollow
  holds: [Smoke Hollow, Tanner's Cross]
  goals: [win a charter for the woods]
  assets: [the kilns]
  wants: [safe passage]
  provides: [timber]

- name: The Priory of the Well
  aliases: [the Priory]
  summary: Cures the sick for nothing, and remembers them in its accounts.
  leader: Mother Sabeth
  seat: Wellhead
  goals:
    - build a hospice on the high road
    - { name: find out what is drying the well, secret: true }
  attitudes: { The Bridge Wardens: friendly }

- name: The Last Heirs
  secret: true # players get no page, and hear of its deeds under its cover
  cover: riders in green
  goals: [restore the old duke's line]
  attitudes: { The Bridge Wardens: hostile }
  gm: Their claimant is nine years old, and does not know.
