# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Hester Quill, role: High Warden, place: Stonegate, pronouns: she }
- { name: Corin Ashlar, role: Kiln Master, place: Smoke Hollow, pronouns: he }
- name: Mother Sabeth
  role: Prioress
  place: Wellhead
  pronouns: she
  secrets:
    the-well: She has had the well filled by hand each night since harvest.
- { name: Old Pell, role: innkeeper, place: Tanner's Cross, pronouns: he }
