recaps:
  - title: The Waits
    date: 21 December
    text: |
      Barnaby led the Sextons' carol singers round [[Railhead]] until every navvy was at a hut door
      with a penny. Next morning the surveyors' flags were found to describe a gentle curve back
      toward the coast.
moves:
  # Order a move, and Hearsay chooses the faction's other two.
  orders:
    - { faction: The Sextons, move: destroy-resources, against: The Railway, outcome: won, date: 21 December }
  # A member who helps a move to succeed earns favor, and in time a higher rank.
  aid:
    - { member: Barnaby Tuke, faction: The Sextons, move: destroy-resources }
