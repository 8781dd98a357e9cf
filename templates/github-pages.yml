# Publishes the players' wiki on GitHub Pages each time you push to the main branch.
#
# This repository holds your secrets, so it must stay private. Only the dist folder is published.
# Before the first run: in the repository's Settings, under Pages, set Source to "GitHub Actions",
# put the wiki's address in campaign.yaml as "site", and put the file that "npm pack" makes in
# Hearsay's folder beside campaign.yaml.
#
# The actions below, Hearsay and its libraries all run where they can read the whole campaign.
name: Publish the wiki

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - name: Make sure that the campaign is private
        if: ${{ !github.event.repository.private }}
        run: |
          echo "::error::This repository is public, so anyone can read the campaign's secrets. Make it private in Settings."
          exit 1

      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-node@v7
        with:
          # What "node --version" said on your computer when this file was written.
          node-version: __NODE__
          package-manager-cache: false

      - id: pages
        uses: actions/configure-pages@v6

      # The .tgz file lists the version and the checksum of each library, and "npm ci" takes no other.
      - name: Build the players' edition
        run: |
          packages=(hearsay-rpg-*.tgz)
          if [ "${#packages[@]}" != 1 ] || [ ! -f "${packages[0]}" ]; then
            echo "::error::Run 'npm pack' in Hearsay's folder, put that .tgz file and no other beside campaign.yaml, and push again."
            exit 1
          fi
          tar -xzf "${packages[0]}" -C "$RUNNER_TEMP"
          hearsay="$RUNNER_TEMP/package"
          if ! cp "$hearsay/build/locked-versions.json" "$hearsay/package-lock.json"; then
            echo "::error::This .tgz file is from an older Hearsay. Make a new one with 'npm pack', and push again."
            exit 1
          fi
          (cd "$hearsay" && npm ci --omit=dev --ignore-scripts --no-audit --no-fund)
          node "$hearsay/bin/hearsay.js" build

      - name: Make sure that the links fit the address
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
          BASE: ${{ steps.pages.outputs.base_path }}
        run: |
          if ! grep -qF "href=\"$BASE/rss.xml\"" dist/index.html; then
            echo "::error::Put this line in campaign.yaml, and push again:  site: $ADDRESS/"
            exit 1
          fi

      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          retention-days: 1

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
