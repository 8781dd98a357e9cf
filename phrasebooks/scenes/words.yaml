# How the GM's words are sorted, so that a scene suits them. This folder is English only, and a
# translation does without it. See "Scenes" in docs/phrasebooks.md.

# A goal is of the first sort that has a pattern with which it begins. * is any words, a/b is either
# word, and {object} is what stands in brackets, or else in the first *.
aims.sorts:
  bribe: |
    buy/bribe/corrupt/own (*judge/mayor/senator/governor/council/jury/police/commissioner/election/official/officials), bribe *, get * on the payroll
    buy/own/corrupt (councilman/councilwoman/councillor/alderman/judge/mayor/senator/commissioner *)
  buy: buy up/out *, buy *, acquire *, foreclose on *
  marry: marry *, wed *, arrange a marriage*
  law: |
    put * behind bars, put * on trial, put * in prison/jail, put * away, bring * to justice/trial
    send * to prison/jail, get * convicted/indicted/arrested, arrest *, convict *, indict *, prosecute *
    jail *, imprison *, lock up *, lock * up, build a case against *
  inquiry: |
    find out *, learn/discover/uncover (who/why*), solve (*)
    find/catch/unmask/identify (the* rat/mole/leak/traitor/killer/murderer/spy/informer/informant/assassin)
    root out (the* rat/mole/leak/traitor/spy/informer), uncover/learn/expose (the truth*), investigate *
    clear (* name), prove (* innocence), expose/unmask/uncover/identify *, avenge (*murder/death/killing*)
  purge: root/weed/stamp out (*cops/corruption/officers/heresy/heretics/traitors/spies), clean up (the department/force/precinct), purge *
  coverup: cover up *, cover * up, hush up *, bury/hide/suppress (the truth/evidence*)
  strike: break/end/crush (*strike)
  halt: |
    stop/end/halt (* logging/mining/digging/drilling/felling/quarrying/dredging/construction*)
    stop/end/halt (logging/mining/digging/drilling*)
  murder: assassinate/murder/kill/poison *, have * killed
  escape: evacuate *, escape*, flee*, lead * to safety
  army: raise/build/gather/muster/recruit (*army/fleet/host/militia/navy*)
  rescue: get * out of prison/jail, break * out, free * from, rescue *, spring *
  kidnap: kidnap *, abduct *, capture *
  election: |
    win (a seat*), get (a seat*)
    get * elected/re-elected/reelected, win (*election), elect *, be elected*, become mayor/president/governor
  crown: see * crowned, crown * as, crown * king/queen/emperor/empress, crown *, have * crowned, get * crowned
  throne: |
    seize/take/claim/win/usurp the throne/crown, take/seize * and the throne, put/place/seat * on the throne
    become king/queen/emperor/empress, overthrow *, depose *, dethrone *, topple *, unite/reunite/unify *
    bring * to heel, bring * under * command/control/rule, subjugate *, subdue *
  decree: |
    impose/declare martial law*, put/bring/place * under martial law, impose *
  freedom: declare/win/gain/secure independence*, secede*, break away/free*
  demand: |
    win/get/secure/negotiate (*contract/pay/wage/wages/raise/conditions/pension/pensions*)
  permit: win/get/secure/obtain (*license/licence/permit/charter/franchise/concession*)
  repeal: |
    free/liberate/emancipate (the* workers/slaves/miners/serfs/colonists*)
    cancel *, lift (*ban/embargo/quarantine/curfew*), win/gain/secure (*rights/recognition/vote/representation/autonomy*)
    abolish *, repeal *, overturn *, ban *, outlaw *, legalize/legalise *, pass (*law/act/bill*), end (*tax*)
    stop/block/prevent (*sale/demolition/eviction/evictions/closure/merger/treaty/war*)
  trade: |
    corner *, monopolize/monopolise *, control/dominate/run/own (*trade/market/supply/business/racket/rackets/smuggling/gambling/traffic/shipping*)
    take over (*trade/market/business/racket/rackets/smuggling/gambling*), secure control of (*trade/market/supply*)
  debt: collect/recover (*debt/debts/loans/taxes*), exact/demand/extort *
  launder: launder *
  money: refill/fill/restore (*treasury/coffers*), pay off/back *, repay *, raise (*money/funds/million/ransom*)
  preach: convert *, win over *, spread (*faith/word/gospel*)
  rite: |
    wake/awaken/summon/resurrect/unleash/unchain/reawaken *, raise * from the dead, raise (the dead*)
    free/release (the* dragon/god/demon/titan/sleeper/beast*), bring (*winter/night/darkness/plague/end*)
    open (*portal/rift*), complete/perform (*ritual/rite*), become a god/lich*, achieve/attain immortality/godhood
  ward: |
    renew/mend/repair/restore/strengthen (*ward/wards/seal/seals/barrier*), seal *, bind *, banish *
    heal/cleanse/purify/cure *, lift/break/end (*curse/blight*)
  theft: steal *, hijack *, rob *, take (*gold/treasure/hoard*)
  sack: strip * for *, plunder *, sack *, loot *, raid *, burn down *, burn *, raze *, pillage *
  demolish: tear down *, tear * down, demolish *, destroy *, blow up *
  breach: break through *, breach *, break (the wall/gate/gates/siege*), force (the pass*)
  expel: drive/push/run/force/throw/get * out/off/from, drive out *, expel *
  infiltrate: infiltrate *, plant a spy/mole in *, hack *, take/seize/gain control of (*system/systems/network/networks/grid/computer/computers*)
  take: take over/back *, gain/win control of *, take/seize/secure control of *, take/seize/retake/occupy/control/conquer *
  contact: restore/make/re-establish/reestablish contact with *
  delve: open/unseal/enter/excavate/explore (*vault/tomb/crypt/ruin/ruins/barrow/labyrinth/wreck/derelict/archive*), reopen (*mine/mines*), excavate *
  build: build/construct *
  works: |
    rebuild/repair/mend/fix/reforge/forge/restore/reopen/restart/finish/complete *
    dig/drain/launch/refit/terraform *
  cure: find/develop/discover (a* cure/vaccine/remedy/antidote*)
  search: recover *, retrieve *, find *, locate *, track down *, reclaim *, unearth *
  study: prove *, decode/decipher/translate/understand/map/develop/invent/perfect/master/discover/research *

# No {object} has one of these inside it.
aims.particles: 'off, out, away, back, down'

# The sorts that say more of a goal than its `kind` does.
aims.refining: { take: buy, win: 'marry, bribe', destroy: murder }
# These scenes serve where no other does, in this order.
aims.general-scenes: menace, contest, effort

# An asset is of the first sort that has one of its words. A faction's are {actor.force}, {actor.spies}…
assets.sorts:
  spies: spies, informants, informers, lookouts, agents, scouts, hackers, moles
  lawyers: lawyers, attorneys, advocates, lobbyists
  friends: judge, judges, officials, officers, politicians, councilman, councilmen, councillors, council, senator, mayor, cops, connections, contacts, patrons
  voice: radio, press, newspaper, newspapers, broadcasts, pamphlets, preachers, media, propaganda
  money: treasury, fund, funds, money, hoard, gold, mint, credit, cash, wealth, fortune, reserves, coffers, accounts, donations
  ships: dreadnought, battleship, carrier, frigate, frigates, gunships, warships, cruiser, cruisers, corvettes, destroyers, cutters, skiffs, squadron
  force: |
    army, cavalry, guard, guards, knights, paladins, rangers, legions, legion, soldiers, troops, warriors, archers
    pikemen, riders, raiders, warbands, warband, mercenaries, militia, levy, levies, marines, marine, commandos
    enforcers, thugs, gunmen, muscle, hitmen, squad, swat, detectives, security, infantry, spears, zealots, crews
    crossbowmen, spearmen, wardens, mages, thralls, marshals, garrison, dockers
    longshoremen, bikers, berserkers, lancers, veterans

# After a possessive, an asset goes without these opening words, and stops short of those.
assets.counts: two, three, four, five, six, seven, eight, nine, ten, twelve, twenty, thirty, forty, fifty, dozen, hundred, thousand
assets.tails: on, at, in, among
assets.vague: friends, contacts, connections, allies, people, men, man

# By a person's role. A faction's are {actor.captain}, {actor.expert} and {actor.sleuth}.
roles:
  sleuth: detective, spymaster, inspector, investigator, inquisitor, consigliere
  expert: physicist, engineer, scientist, researcher, biologist, scholar, architect, smith, runesmith, artificer, keeper, librarian, alchemist, necromancer, technician
  captain: captain, commander, general, marshal, enforcer, lieutenant, sergeant, underboss, champion, knight, warlord, security, mate, capo

# A role that is one of these goes before a name that has none.
titles: |
  Admiral, Administrator, Bishop, Captain, Chancellor, Chief, Colonel, Commander, Commissioner, Commodore
  Detective, Director, General, Governor, Inspector, Judge, Lieutenant, Major, Marshal, Mayor, President
  Senator, Sergeant, Sheriff, Warden

# A faction whose kind has one of these words is also called by the word before them.
peoples:
  dwarves: dwarf, dwarves, dwarven, dwarvish
  elves: elf, elves, elven, elvish
  giants: giant, giants
  orcs: orc, orcs, orcish
  goblins: goblin, goblins
  police: police

# {place.at}, by the last word of its kind. The first also serves a region.
places:
  in: city, town, village, capital, neighborhood, neighbourhood, district, quarter, slum, forest, wood, valley, marsh, swamp, desert, region, province, realm, kingdom, port, suburb, borough, ward
  'on': street, avenue, road, island, moon, planet, pier, waterfront, strip, coast, moor, asteroid
  at: station, terminal, spire, tower, towers, hall, keep, market
# {place.the} is the last word of its kind, or the last two where that is one of these.
vague-kinds: project, hold, site, graveyard, house, hall, yard, center, centre, block, complex

# How a faction gets its way: the first line that fits.
ways: |
  (it.nature=creature, genre=fantasy|gothic) beast
  (it.nature=creature) other
  (it.nature=police) law
  (it.nature=criminal, genre=space, it.ships) arms
  (it.nature=criminal, genre=space, it.force) arms
  (it.nature=criminal, genre=space, it.kind=pirates|pirate fleet|raiders) arms
  (it.nature=criminal) crime
  (it.nature=trade) money
  (it.nature=movement) crowd
  (it.nature=army|horde) arms
  (it.nature=realm, genre=fantasy|space) arms
  (it.nature=realm) office
  (it.force, genre=fantasy) arms
  (it.nature=faith|cult) faith

# Those who act for {it}. They may be one or many, so no verb of theirs shows number.
troops: ['* (!it.force.told) {it''s} {it.force}', '{it}']
men: |
  * (!it.force.told) {it.head.his} {it.force}
  (it.ways=arms, !it.inhuman, it.nature=realm|army) {it.head.his} troops
  (it.ways=law) {it.head.his} officers
  (!it.inhuman, !it.ways=arms|law) {it.head.his} people
  (it.ways=arms, !it.inhuman, !it.nature=realm|army) {it.head.his} fighters
  (it.inhuman) {it}
# Some of {it}, to follow "three of".
members: ['* (it.plural) {it}', '{it''s} people']
fleet: ['* (!it.ships.told) {it''s} {it.ships}', '{it''s} ships']
builders: ['* (genre=space|modern) engineers', '* (genre=gothic) workmen', 'builders']
