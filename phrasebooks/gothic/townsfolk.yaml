strangers.party: the inquiry agents
paper.title: The {title} Intelligencer

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a lamplighter
  a cabman
  a laundress
  an undertaker's boy
  a pew opener
  a night nurse
  a pawnbroker
  a crossing sweeper
  a governess
  a druggist
  a parlormaid
  a retired constable
  a coal heaver
  a landlady
  a law copyist
  a stonecutter
  a seamstress
  a night porter
  a piano tuner
  a chimney sweep
  a milliner
  a lock keeper
  an organ blower
  a postman
  a charwoman
  a clock winder
  a taxidermist
  a midwife
  a footman out of place
  a muffin seller
  a locksmith
  a housekeeper
  a photographer
  an oyster seller
  a gas fitter
  a verger
gossip.teller: '{@folk}'

# Stock that any line can draw on.
small-hours: |
  shortly after midnight
  at ten past two in the morning
  in the small hours
  an hour before the lamps were put out
  at about three in the morning
  well before dawn
  while the clocks were striking four
  between the constable's rounds
several: <seven|nine|eleven|twelve|fourteen|seventeen|nineteen>
worthy: |
  the coroner
  the archdeacon
  a retired judge
  the governor of the jail
  the medical officer
  a colonel's widow
  the registrar of deaths
  the chairman of the bench
  the master of the workhouse
  the postmaster
