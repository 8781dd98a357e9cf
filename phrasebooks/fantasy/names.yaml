strangers.party: the adventurers
paper.title: The {title} Crier

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a carter
  a ferryman
  a drover
  a gate guard
  a peddler
  an old soldier
  a midwife
  a smith
  an innkeeper
  a night watchman
  a pilgrim
  a courier
  a healer
  a trader
  a scribe
  a servant

births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Grey Company; one; free company; Captain; Soldiers without a master.
    The Free Towns Compact; one; trade league; Warden; Merchants who have pooled their money and their guards.
    The Greenmantles; many; outlaw band; Chief; Outlaws who have become an army.
    The Order of the Last Lamp; one; holy order; Prior; Keeps watch against something that it will not name.
    The Broken Wheel; one; peasant league; Reeve; Tenants who have stopped paying.
    House Carrow; one; noble house; Head of the House; An old name with new money.
    The Thornwatch; one; militia; Marshal; Farmers who took up arms when nobody came to defend them.
    The Sisters of the Ford; many; holy order; Mother; Shelter travelers, and hear what they know.
    The Red Ledger; one; banking house; Factor; Buys the debts of the desperate.
    The Iron Tithe; one; war band; Warlord; Takes a tenth of everything, and calls it protection.
    The Barefoot Brethren; many; sect; Elder; Preach that the great have had their day.
    The Winter Riders; many; war band; Hetman; Came down from the passes, and have not gone back.
    House Dunmarrow; one; noble house; Head of the House; Has revived an old claim.
    The Gilt Spur; one; knightly order; Grand Master; Landless knights in search of land.
    The Candle Court; one; thieves' guild; Judge; Rules those who cannot go to law.
    The Children of the Comet; many; sect; Prophet; Saw a sign, and have left everything to follow it.
    The Seventh Banner; one; free company; Captain; What is left of a beaten army.
    The Amber Road Company; one; merchant company; Governor; Foreign traders with deep purses.
  # name; pronouns
  people: |
    Aldith Crake; she
    Bram Tolliver; he
    Cecily Thorne; she
    Dunstan Rook; he
    Edda Marl; she
    Fulke Harrier; he
    Gisela Wick; she
    Hob Garrity; he
    Isolde Penhallow; she
    Jory Blackmere; he
    Kestrel Dunn; they
    Leofric Ashby; he
    Mabel Stroud; she
    Noll Fairweather; he
    Odile Varrow; she
    Piers Cobbold; he
    Quenna Hale; she
    Ranulf Skerry; he
    Sabeth Crowle; she
    Tobias Yarrow; he
    Una Birtle; she
    Valen Oake; they
    Wystan Pell; he
    Ysanne Corbet; she
    Anselm Drury; he
    Berrin Quill; they
    Clemence Mott; she
    Drogo Fenwick; he
    Elspeth Garland; she
    Faro Mistry; he
  # Each follows "means to".
  goals: |
    win a seat in council
    build a stronghold that nobody can take
    have the old charters honored
    control the price of grain
    see the great houses humbled
    make the roads safe
    recover a stolen relic
    found a town with no lord
