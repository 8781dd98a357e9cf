# yaml-language-server: $schema=../.hearsay/schemas/person.json
# Examples to replace with your own.

- { name: Hester Quill, role: High Warden, place: Stonegate, pronouns: she }
- { name: Corin Ashlar, role: Reeve, place: Smoke Hollow, pronouns: he }
- name: Mother Sabeth
  role: Prioress
  place: Wellhead
  pronouns: she
  secrets:
    the-birth: She delivered the duke's grandchild, and wrote in the register that it died.
- { name: Old Pell, role: innkeeper, place: Tanner's Cross, pronouns: he }
