strangers.party: the adventurers
paper.title: The {title} Crier

# Someone to quote. Each is one person, and begins with an article.
folk: |
  a carter
  a ferryman
  a miller's wife
  a drover
  a tinker
  an alewife
  a gate porter
  a goose girl
  a chandler
  a farrier
  a washerwoman
  a peddler
  an old soldier
  a stable boy
  a midwife
  a thatcher
  a toll keeper
  a baker
  a gravedigger
  a cook
  a shepherd
  a rat catcher
  a cooper
  an innkeeper
  a night watchman
  a wool buyer
  a pilgrim
  a charcoal burner
  a fishwife
  a bell ringer
gossip.teller: '{@folk}'
