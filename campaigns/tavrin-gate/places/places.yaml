- name: The Saddle
  kind: mountain pass
  at: [52, 9]
  summary: The only cart road to the Duke's country. It is open from May until the first heavy snow.
- name: The Cairn
  kind: grave
  at: [42, 19]
  protected: true
  summary: Nine hundred names on slate, four hundred paces outside the gate.
- name: The Refuge
  kind: travelers' hut
  at: [60, 20]
  summary: Built to sleep twelve. A hundred and six were found in it.
- name: Goat Stair
  kind: mountain track
  at: [78, 24]
  summary: Ledges and rope, passable by someone with nothing to carry or a great deal to gain.
- name: The Barracks
  kind: quarter
  at: [61, 39]
  summary: Its north windows were bricked up at the men's own request.
- name: The Council House
  kind: hall
  at: [48, 47]
  protected: true
  summary: Twelve chairs, and under the floor the city's archive.
- name: St. Orsa's
  kind: abbey
  at: [37, 38]
  summary: Church, infirmary and record office. Everyone born in the valley is written down here twice.
- name: The Dead House
  kind: coroner's office
  at: [62, 53]
  summary: Two slabs, a stove and a desk, built over the coldest spring in town.
- name: Tanners' Steps
  kind: quarter
  at: [36, 56]
  protected: true
  summary: The poorest street, which could buy no substitutes for the levy.
- name: The Corn Market
  kind: market
  at: [51, 62]
  summary: The price of rye is chalked on the pump each morning, and the town takes its mood from it.
- name: The Granary
  kind: storehouse
  at: [65, 67]
  summary: By charter it holds a winter's bread for the whole city. House Planta keeps the keys.
- name: Mule Yard
  kind: quarter
  at: [40, 72]
  summary: Stables, forges, and lodgings where nobody is asked for a second name.
- name: The Toll Bridge
  kind: bridge
  at: [53, 81]
  summary: Pays for the school, the Guard and the pensions, in that order.
- name: Lower Mills
  kind: village
  at: [70, 84]
  summary: Seven wheels, and one owner.
- name: The Salt Works
  kind: mine
  at: [22, 68]
  summary: The brine rises on the Communes' land and is boiled in the city's pans. Both have a deed to it.
- name: Surrein
  kind: village
  at: [18, 46]
  summary: Sent sixty men. The Communes meet in its threshing barn.
- name: Plaun
  kind: forest village
  at: [13, 29]
  summary: A timber village, worked for twelve years by women and boys.
- name: The High Pastures
  kind: hill pasture
  at: [26, 18]
  summary: Summer grazing. The herders still turn up buckles.
- name: The Lime Kilns
  kind: ruin
  secret: true
  at: [82, 52]
  summary: Cold since the wall was finished. Forty-four bunks have been built in the draw tunnels.
