party:
  name: The Latecomers
  members:
    - { name: Juno Petrakis, place: Gatehouse Station, tags: [piloting] }
    - { name: Teo Marsh, place: Tether Market, tags: [engines] }
