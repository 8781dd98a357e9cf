adjust:
  - person: Long Bridget
    status: missing
    text: Long Bridget went down the trial boring to see why it was warm. The rope came back neatly coiled.
    date: 9 July
reputation:
  proof:
    - { faction: The Connexion, date: 12 July }
asks:
  - { of: The Railway, for: ten navvies and a windlass, scale: 2, using: force, date: 11 July }
