births:
  # name; one or many; kind; the title of its leader; summary
  factions: |
    The Longshore Union; one; trade union; Steward; Nothing comes off a ship until it has finished its coffee.
    The Third Shift; one; workers' committee; Convener; Runs everything while the management is asleep, and has noticed.
    Magpie Salvage; one; salvage firm; Owner; Often first to a wreck, and twice there beforehand.
    The Deadheaders; many; drifters; Speaker; Ride the empty freighters, and know what the full ones carry.
    The Clean Air League; one; pressure group; Secretary; Has had the filters tested, and will show you the jar.
    Brandt & Daughters; one; shipping line; Managing Owner; Four hulls, five daughters and a succession problem.
    The Blackout Runners; many; smugglers; Skipper; Fly without lights, beacons or receipts.
    The Plumb Line Mutual; one; insurer; Chief Adjuster; Collects promptly, and investigates at leisure.
    The Unlisted; many; stowaways; Eldest; Born aboard, on no manifest, and tired of keeping quiet.
    The Chapel of the Long Burn; one; congregation; Chaplain; Holds that everyone arrives eventually.
    Hardpoint Security; one; private guard; Commander; Sells protection, and keeps up the demand.
    The Ration Board; one; self-appointed authority; Comptroller; Nobody set it up, but it has the forms.
    The Slag Pickers; many; scavengers; Boss; Live on what the refineries throw out, and read it first.
    The Free Pilots' Hall; one; guild; Senior Pilot; Knows the approaches, and has stopped writing them down.
    The Back Pay Brigade; one; veterans' league; Sergeant; Was discharged with thanks, and would have preferred money.
    Tessaly Freight; one; haulage firm; Director; Underbids everyone, and nobody can see how.
    The Open Channel; one; pirate radio station; Announcer; Reads other people's mail aloud, with music.
    The Claim Jumpers; many; prospectors; Foreman; Took the name from a court judgment, and had it put on jackets.
    The Greenhouse Bloc; one; growers' cooperative; Chair; Grows the only fresh onions for a very long way.
    The Cold Berth Society; one; burial club; Treasurer; Has taken dues for decades, and the members keep living.
    The Red Tag Inspectorate; one; safety office; Chief Inspector; Can ground any ship, and has a price list for not doing so.
    The Bilge Saints; many; street gang; Captain; Own the crawlways, and charge by the hatch.
    Meridian Credit; one; lender; Manager; Holds the note on more ships than it has ever seen.
    The Second Wave; one; settlers' association; Delegate; Was promised land, and was handed a waiting list.
    The Tin Hats; many; militia; Marshal; Began as a fire drill, and never stood down.
    The Far Survey; one; explorers; Chief Surveyor; Came back eleven years late, and will not file its report.
    The Torch Hands; many; shipbreakers; Yard Boss; Can make any hull disappear by morning.
    The Water Table; one; cartel; Host; Six ice merchants who happen to lunch together.
    The Night Clinic; one; medical charity; Doctor; Treats anyone, asks nothing and hears it all anyway.
    The Home Rule Caucus; one; political party; Whip; Objects to being governed by people whose answers take a year.
    The Short Haulers; many; owner-pilots; Dispatcher; One boat each, one mortgage each and lately one opinion.
    Quill Assay; one; assay office; Assayer; Says what the ore is worth, and has begun buying it.
    The Late Passengers; many; refugees; Spokesperson; Stopped here to change ships, some years ago.
    The Spare Parts Exchange; one; black market; Broker; Can get you the very part that you are missing.
  # name; pronouns
  people: |
    Ada Okonkwo-Reyes; she
    Bao Ekstrom; he
    Carmen Achebe; she
    Dov Ferrante; he
    Esi Kowalczyk; she
    Farid Oyelaran; he
    Greta Sandoval; she
    Hollis Tan; they
    Imelda Voss; she
    Joaquim Petrov; he
    Kiran Doyle; they
    Lupe Haraldsen; she
    Mateo Falade; he
    Noor Gallagher; she
    Otis Wakahisa; he
    Priya Castellan; she
    Quentin Dube; he
    Rosa Thibodeaux; she
    Sunil Brandvold; he
    Tamsin Ortega; she
    Ulises Pak; he
    Vera Nwosu; she
    Wynn Kaminski; they
    Xiu Rourke; she
    Yusuf Delacroix; he
    Zofia Amankwah; she
    Amos Quiroga; he
    Bettina Rao; she
    Cal Ishikawa; he
    Dagny Suleiman; she
    Emeka Strand; he
    Fen Abernathy; they
    Goran Villanueva; he
    Hana Dragomir; she
    Ignacio Boateng; he
    Jo Merriweather; they
    Kofi Janssen; he
    Leda Chaudhry; she
    Milos Tuiasosopo; he
    Nell Fujimoto; she
    Ravi Szabo; he
    Sabine Diallo; she
    Teo Whitlock; they
    Maxine Oduya; she
  # Each follows "means to".
  goals: |
    abolish the berth fee
    own the air plant outright
    get a seat on the port tribunal
    collect nine years of back pay
    hold the only fuel depot on the lane
    reopen a route that was closed for good reason
    put a member aboard every ship in port
    buy up every mortgage on the docks
    set the price of water
    find a freighter that vanished with the payroll
    get everyone a ticket home
    run the mail
    have the old accident inquiry reopened
    build a shipyard that owes nobody
    win the salvage rights to the whole lane
    write the next charter
    break the freight monopoly
    get the night shift paid double
    take over customs
    settle a rock that nobody else wants
    see the original survey
    be too useful to arrest
