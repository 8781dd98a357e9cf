calendar:
  start: {year: 1851, month: March} # the month of turn 1; you can also name your own months

# history:
#   - {date: 1850, name: the fever, text: It began in Cinder Row and lasted until spring.}

party:
  name: The Inquirers
  members:
    - { name: Edith Lorne, place: The Infirmary, tags: [medicine] }
    - { name: Silas Webb, place: Rag Fair, tags: [locks] }
