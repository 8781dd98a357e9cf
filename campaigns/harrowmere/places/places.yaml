# `at` is percent of the map, from the left and from the top. `in` nests one place in another.
- name: The Mere
  kind: lake
  at: [54, 40]
  protected: true
  summary: Nine miles long, man-made, and the only clause of the constitution that you can fish in.
- name: The Near Shore
  kind: region
  protected: true
  summary: The south side, where the capital's people sat down to wait.
- name: The Fells
  kind: region
  protected: true
  summary: Slate underneath, sheep on top, and weather in place of a view.
- name: Askewdale
  kind: region
  protected: true
  summary: A long wet valley, famous for its stumps.

- name: Gallows Eyot
  kind: island
  in: The Mere
  at: [62, 53]
  summary: Once the hill where the city hanged people. An island on most days still.
  features: [the rainmakers' platform, the empty heronry]
- name: The Long Strand
  kind: mudflat
  in: The Mere
  at: [63, 33]
  summary: Three hundred acres that were not there last year, already fenced.
  features: [the new hurdles, the old coach road]
- name: The Great Stop
  aliases: [the dam]
  kind: dam
  in: The Mere
  at: [78, 66]
  summary: The one thing that Askews and Tarrants ever built together. They began at opposite ends, and there is a kink.
  features: [the sluice tower, the spillway, the two foundation stones]

- name: Highgarth
  kind: seat of government
  in: The Near Shore
  at: [50, 80]
  summary: A hunting lodge with a hundred and ten offices added.
  features: [the petition cellar, the Heir's bedroom, the waiting room]
- name: The Gauge House
  kind: guildhall
  in: The Near Shore
  at: [62, 70]
  summary: One small room for instruments and one very large one for dining.
  features: [the brass gauge, the banqueting room]
- name: Tithe Barn
  kind: village
  in: The Near Shore
  at: [25, 78]
  summary: Has the finest choir ever to share premises with a threshing floor.
  features: [the bishop's hayloft, the empty bell frame]
- name: Coldharbour
  kind: fishing village
  in: The Near Shore
  at: [28, 54]
  summary: The last deep mooring on the mere, and aware of it.
  features: [the tarring sheds, the oar loft, the long plank]
- name: The Stranded Pike
  kind: inn
  in: Staithe
  protected: true
  summary: A grain barge that went aground in the night and had a license by noon.
  features: [the sloping taproom, the diving bell]
- name: The Muniment Room
  kind: cellar
  in: Staithe
  secret: true
  summary: Under the Temporary Exchange. Eleven hundred keys on numbered hooks.

- name: Tarrant New Hall
  kind: great house
  in: The Fells
  at: [72, 16]
  summary: Forty rooms, with ancestors bought to fit.
  features: [the portrait gallery, the drill yard]
- name: Woolpack Cross
  kind: market town
  in: The Fells
  at: [54, 17]
  summary: You will smell it a mile before you are overcharged in it.
  features: [the Cloth Hall, the dipping pens, the weighbridge]
- name: Blea Quarry
  kind: mountain quarry
  in: The Fells
  at: [86, 34]
  summary: Half a mountain. The other half is on people's houses.
  features: [the great incline, the powder house, the voting shed]
- name: Splitters' Row
  kind: village
  in: The Fells
  at: [78, 46]
  summary: One street, a mile long, where even the beds are slate.
  features: [the band room, the wash house]
- name: The Deep Level
  kind: tunnel
  in: Blea Quarry
  secret: true
  summary: Runs two miles the wrong way for slate, and roars.
  gm: It meets the old town drain. Forty barrels of powder would close it, or open it for good.

- name: Askew Pele
  kind: tower
  in: Askewdale
  at: [16, 22]
  summary: Five floors, each colder than the last, with the Dowager at the top.
  features: [the packing cases, the archery butts]
- name: Hagg Wood
  kind: forest
  in: Askewdale
  at: [30, 14]
  summary: The last standing timber in the dale. Every oak has a lawyer's initials on it.
  features: [the sawpit, the charcoal hearths]
- name: Penny Landing
  kind: ferry stage
  in: Askewdale
  at: [34, 34]
  summary: A jetty, a bell, and a bench worn to the shape of people who rang it.
  features: [the hailing bell, the toll hut]
- name: Saint Wenna's Well
  kind: shrine
  in: Askewdale
  at: [14, 44]
  summary: Cures stammers and, in larger doses, candor.
  features: [the pilgrims' steps, the rag tree]

- name: Nether Sarn
  kind: mill town
  at: [90, 86]
  unmet: true
  summary: Two days downriver, and lately much of it in the river.
  features: [the broken weir, the Corn Hall]
