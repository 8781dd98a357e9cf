births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Ashen Company; one; free company; Captain; Soldiers whose last employer did not live to pay them.
    The Tallow Street Compact; one; trade league; Warden; Shopkeepers who have found out how many of them there are.
    The Greenmantles; many; outlaw band; Chief; Live in the woods, and off the road.
    The Order of the Last Lamp; one; holy order; Prior; Sits up all night against something that it will not name.
    The Drovers' Moot; one; assembly; Speaker; Knows every back road, and has begun to charge for them.
    The Broken Wheel; one; peasant league; Reeve; Tenants who have stopped being sorry about the rent.
    House Carrow; one; noble house; Head of the House; An old name with new money, of unexplained origin.
    The Bellfounders; many; craft guild; Master; Can cast anything, and have lately been asked for more than bells.
    The Thornwatch; one; militia; Marshal; Began by guarding sheep, and has widened its idea of a wolf.
    The Sisters of the Ford; many; holy order; Mother; Carry travelers over, and remember what they say on the way.
    The Red Ledger; one; moneylenders; Factor; Buys up debts that others have despaired of.
    The Hollow Crown Society; one; conspiracy; Regent; Keeps a throne dusted for an heir who is yet to be found.
    The Lantern Jacks; many; smugglers; Skipper; Show a light where no light should be.
    The College of Crows; one; scholars; Provost; Expelled from three towns for being right.
    The Iron Tithe; one; war band; Warlord; Takes a tenth of everything, and calls it protection.
    The Barefoot Brethren; many; pilgrims; Elder; Own nothing, and are acquiring a great deal of it.
    The Millers' Ring; one; trade league; Ringmaster; Has noticed that everybody eats bread.
    The Winter Riders; many; raiders; Hetman; Came down from the passes, and show no sign of going back.
    House Dunmarrow; one; noble house; Head of the House; Has a claim to almost everything, through an aunt.
    The Charcoal Parliament; one; assembly; Speaker; Forest folk who have started making laws of their own.
    The Gilt Spur; one; knightly order; Grand Master; Younger sons and daughters, with horses and no prospects.
    The Hedge Wardens; many; witches; Eldest; Have always been there, and have only now put up a sign.
    The Free Bargemen; many; river guild; Commodore; Hold that water belongs to whoever is on it.
    The Candle Court; one; thieves; Judge; Settles disputes among people who cannot go to law.
    The Delvers' Union; one; miners; Foreman; Went down for tin, and came up with opinions.
    The Pale Hart Lodge; one; hunting lodge; Huntmaster; Gentry who meet at night, and never seem to bring home venison.
    The Seventh Banner; one; free company; Captain; Will not say what became of the other six.
    The Orchard League; one; landholders; Steward; Patient people, used to cutting things back.
    The Children of the Comet; many; sect; Prophet; Saw something in the sky, and have sold their furniture.
    The Tollbreakers; many; rebels; Captain; Have sworn to pay for no road, and brought their own axes.
    The Inkhorn Fellowship; one; notaries; Registrar; Has a copy of everything that anyone ever signed.
    The Widows' Bank; one; moneylenders; Dowager; Has outlived every debtor so far.
    The Stonewrights; many; craft guild; Master; Built every wall in the country, and know where each is thin.
    The Mummers' Train; one; traveling players; Player King; Goes everywhere, and is let in at the back.
    The Wolfsbane Pact; one; monster hunters; First Spear; Is running out of monsters, and looking about.
    The Amber Road Company; one; merchant venture; Governor; Foreign traders with deep purses and excellent manners.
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
    Gudrun Sallow; she
    Hamon Teague; he
    Ilsabet Roe; she
    Jasper Okoro; he
    Katrin Voss; she
    Lark Ambry; they
    Merrick Soames; he
    Nessa Idris; she
    Oswin Larch; he
    Petronel Shaw; she
    Rahel Amsel; she
    Sim Hatchard; he
    Thessaly Brand; she
    Ulric Maddern; he
  goals: |
    abolish every toll on the high road
    win a seat at every council that matters
    be paid what is owed, with interest
    put a roof over every follower by winter
    find the heir to the old crown
    control the price of grain
    build a stronghold that nobody can take
    have the old charters honored
    drive the moneylenders out of the country
    open a road over the mountains
    recover a relic that was stolen long ago
    make the rivers safe for trade
    see the great houses humbled
    found a town with no lord
    learn what lies under the barrows
    be feared by the right people
    win back the common pastures
    keep the only mint in the land
    raise a temple taller than any tower
    settle a grudge three generations old
    have a friend in every kitchen
    hold the fords and name the price
