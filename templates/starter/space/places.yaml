# yaml-language-server: $schema=../.hearsay/schemas/place.json
# Examples to replace with your own. "at" is how far across and down the map, in percent.

- name: Gatehouse Station
  kind: station
  at: [55, 50]
  summary: The port through which everything enters or leaves.
- { name: Relay Four, kind: relay, at: [62, 80] }
- { name: Coldwell, kind: ice mine, at: [18, 35] }
- { name: Tether Market, kind: free port, at: [33, 62] }
- { name: The Glasshouse, kind: farm habitat, at: [80, 22] }
