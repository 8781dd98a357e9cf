party:
  name: The Inquirers
  members:
    - { name: Edith Lorne, place: Lime Street, tags: [medicine] }
    - { name: Silas Webb, place: Rag Fair, tags: [locks] }
