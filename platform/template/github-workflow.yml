# GitHub runs this file from the repository's .github/workflows/. In the repository's settings, add:
# - the variable SITE_URL, such as https://plants.example.org;
# - the secret PREVIEW_TOKEN, from `bouture token THE_APP --name previews --preview-only`;
# - an environment "production", limited to main, with the secret DEPLOY_TOKEN,
#   from `bouture token THE_APP --name main`. A pull request then cannot read it.
name: THE_APP

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency: THE_APP-${{ github.ref }}

defaults:
  run:
    working-directory: THE_FOLDER

jobs:
  ship:
    runs-on: ubuntu-latest
    environment: ${{ github.event_name == 'push' && 'production' || 'preview' }}
    env:
      SITE_URL: ${{ vars.SITE_URL }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
        working-directory: .
      - run: npm run types && npm run lint && npm test

      # A pull request from a fork gets no secret, and so no preview.
      - if: github.event.pull_request.head.repo.full_name == github.repository
        run: npx --no bouture deploy --to "$SITE_URL" --preview pr-${{ github.event.number }}
        env:
          DEPLOY_TOKEN: ${{ secrets.PREVIEW_TOKEN }}

      - if: github.event_name == 'push'
        run: npx --no bouture deploy --to "$SITE_URL"
        env:
          DEPLOY_TOKEN: ${{ secrets.DEPLOY_TOKEN }}
