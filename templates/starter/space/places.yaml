# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: Gatehouse Station
  kind: station
  at: [55, 50]
  summary: A waiting room for eighty thousand people.
  features: [the customs hall, the long dock]
- { name: Relay Nine, kind: outpost, at: [62, 80], features: [the antenna farm] }
- { name: Coldharbor, kind: moon, at: [18, 35], features: [the melt works] }
- { name: Tether Market, kind: bazaar, at: [33, 62], features: [the salvage stalls] }
- { name: Glasshouse, kind: habitat, at: [80, 22], features: [the seed vault] }
