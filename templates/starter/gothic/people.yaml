# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Augusta Thrale, role: Chief Inspector, place: Lime Street, pronouns: she }
- { name: Josiah Crake, role: Master Sexton, place: St. Agnes Yard, pronouns: he }
- name: Lady Vessey
  place: Vessey Hall
  pronouns: she
  secrets:
    the-east-wing: Her late husband still takes his meals there.
- { name: Mr. Dimmock, role: pawnbroker, place: Rag Fair, pronouns: he }
