# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: Lime Street
  kind: district
  at: [55, 50]
  summary: Whitewashed twice a year, and still smells of what it covers.
  features: [the dispensary, the coroner's court]
- { name: The Fever Wharf, kind: docks, at: [62, 80], features: [the quarantine sheds] }
- { name: St. Agnes Yard, kind: cemetery, at: [18, 35], features: [the watch house] }
- { name: Rag Fair, kind: market, at: [33, 62], features: [the pawnshops] }
- { name: Vessey Hall, kind: mansion, at: [80, 22], features: [the yew walk] }
