# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: The Customs House
  kind: headquarters
  at: [55, 50]
  summary: Police upstairs, and the evidence of forty years in the basement.
- { name: Pier Nine, kind: docks, at: [62, 80] }
- { name: Alder Street, kind: neighborhood, at: [18, 35] }
- { name: The Freight Yards, kind: rail yard, at: [33, 62] }
- { name: Union Hall, kind: meeting hall, at: [80, 22] }
