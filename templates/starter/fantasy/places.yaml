# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: Stonegate
  kind: town
  at: [55, 50]
  summary: A bridge with a town hanging off each end.
  features: [the toll house, the fish stairs]
- { name: Otter Ford, kind: crossing, at: [62, 80], features: [the stepping stones] }
- { name: Smoke Hollow, kind: village, at: [18, 35], features: [the great kiln] }
- { name: Tanner's Cross, kind: market, at: [33, 62], features: [the hide market] }
- { name: Wellhead, kind: priory, at: [80, 22], features: [the pilgrims' steps] }
