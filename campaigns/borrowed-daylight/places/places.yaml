- name: Prospectus
  kind: moon
  protected: true
  summary: The chief moon. It looked larger in the brochure.
- name: Tilth
  kind: moon
  protected: true
  summary: Green on whichever side is paid up.
- name: Rime
  kind: moon
  protected: true
  summary: Nine parts water ice to one part grievance.
- name: The String
  kind: orbit
  protected: true
  summary: Eleven mirrors and a gap, like a fighter's smile.

- name: Head Office
  kind: tower
  in: Prospectus
  at: [54, 42]
  summary: Thirty floors, of which the Receiver heats one.
  features: [the empty boardroom, the lost property vault]
- name: The Terraces
  kind: garden district
  in: Landfall
  at: [42, 40]
  summary: The top level. People here own sunglasses, and leave them where you will see.
  features: [the lawn, the sundial, the tradesmen's airlock]
- name: Corridor Forty
  kind: tenement
  in: Landfall
  at: [38, 60]
  summary: The bottom level, painted yellow by the residents.
  features: [the vitamin dispensary, the mural of a window]
- name: The Underlot
  kind: black market
  in: Prospectus
  at: [52, 64]
  summary: A parking structure for vehicles that were never delivered.
  features: [the tanning booths, the foil stalls]
- name: Berth Nineteen
  kind: dock
  in: Landfall
  protected: true
  summary: Home of the tug Small Mercy, and of the bucket that goes under her.
  features: [the arrivals board, the noodle counter]

- name: Beanfield
  kind: farm town
  in: Tilth
  at: [18, 34]
  summary: Named by people with a great deal else to do.
  features: [the seed vault, the frost memorial, the Grange]
- name: The Elevator
  kind: cargo port
  in: Tilth
  at: [26, 22]
  summary: Throws forty tons of beans a day at the other moons, so far by appointment.
  features: [the catapult rail, the silos]
- name: Long Acre
  kind: plantation
  in: Tilth
  at: [12, 48]
  summary: One field, which goes all the way round.
  features: [the walking sprinklers, the only apple tree]

- name: Coldstore
  kind: ice town
  in: Rime
  at: [78, 72]
  summary: Guests are asked not to lean on anything or lose their tempers.
  features: [the saw sheds, the tanker slip, the blue chapel]
- name: Lake Constance
  kind: crater lake
  in: Rime
  at: [68, 84]
  summary: Perfectly round and perfectly clear. You can read the shop signs.
  features: [the pumping station, the wreath buoy]

- name: The Gantry
  kind: station
  in: The String
  at: [62, 18]
  summary: A scaffold with bunks in it, smelling of metal polish and toast.
  features: [the union hall, the tether locker]
- name: Number Seven
  kind: mirror
  in: The String
  at: [46, 12]
  summary: Lights half of Tilth, and is by now about one fifth tape.
  features: [the long tear, the riggers' hut]

- name: The Lido
  kind: resort moon
  at: [24, 78]
  summary: The fourth moon, kept at a permanent ten past two.
  features: [the imported beach, the members' airlock]
- name: Farside Array
  kind: observatory
  at: [90, 50]
  summary: On the fifth moon, with its back to everyone.
  features: [the big dish, the blackout curtains]
- name: The Tinsel
  kind: debris ring
  at: [64, 58]
  summary: Eighty years of offcuts, some of which are steering.
  features: [the kite moorings, the wreck of the directors' yacht]
- name: The Porch Light
  kind: mirror
  in: The String
  secret: true
  summary: Number Twelve, edge-on behind the planet and shining outward.
