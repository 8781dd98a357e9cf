# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: Stonegate
  kind: town
  at: [55, 50]
  summary: A walled town at both ends of a bridge.
- { name: Otter Ford, kind: crossing, at: [62, 80] }
- { name: Smoke Hollow, kind: village, at: [18, 35] }
- { name: Tanner's Cross, kind: market town, at: [33, 62] }
- { name: Wellhead, kind: priory, at: [80, 22] }
