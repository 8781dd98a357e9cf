party:
  name: The Wayfarers
  members:
    - { name: Ysolde Fenn, place: Stonegate, tags: [swords] }
    - { name: Bram Tully, place: Tanner's Cross, tags: [letters] }
