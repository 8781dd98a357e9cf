# Publishes the players' wiki on GitHub Pages each time you push to the main branch.
#
# This repository holds your secrets, so it must stay private. Only the dist folder is published.
# Before the first run: in the repository's Settings, under Pages, set Source to "GitHub Actions",
# put the wiki's address in campaign.yaml as "site", and put the file that "npm pack" makes in
# Hearsay's folder beside campaign.yaml.
name: Publish the wiki

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - name: Make sure that the campaign is private
        if: ${{ !github.event.repository.private }}
        run: |
          echo "::error::This repository is public, so anyone can read the campaign's secrets. Make it private in Settings."
          exit 1

      - uses: actions/checkout@v4

      - uses: actions/setup-node@v4
        with:
          node-version: 22

      - id: pages
        uses: actions/configure-pages@v5

      # Hearsay comes from your own repository, so no stranger's code is ever shown your secrets.
      - name: Build the players' edition
        run: |
          package=$(ls hearsay-rpg-*.tgz 2>/dev/null | sort -V | tail -n 1)
          if [ -z "$package" ]; then
            echo "::error::Run 'npm pack' in Hearsay's folder, put the .tgz file beside campaign.yaml, and push again."
            exit 1
          fi
          npm install --global "./$package"
          hearsay build

      - name: Make sure that the links fit the address
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          BASE: ${{ steps.pages.outputs.base_path }}
        run: |
          if ! grep -qF "href=\"$BASE/rss.xml\"" dist/index.html; then
            echo "::error::Put this line in campaign.yaml, and push again:  site: $ADDRESS/"
            exit 1
          fi

      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

      - id: deploy
        uses: actions/deploy-pages@v4
