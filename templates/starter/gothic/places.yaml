# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: The Infirmary
  kind: hospital
  at: [55, 50]
  summary: The largest building in town. Its east ward is kept locked.
- { name: Lime Street, kind: district, at: [62, 80] }
- { name: Cinder Row, kind: district, at: [18, 35] }
- { name: Rag Fair, kind: market, at: [33, 62] }
- { name: Vessey Hall, kind: manor, at: [80, 22] }
