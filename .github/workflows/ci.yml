name: Test and publish

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: .ci/run
        env:
          # Ubuntu lets only an installed Chrome start its sandbox.
          CHROMIUM: /usr/bin/google-chrome

  # Neither a red test nor one game that fails may block a deadline.
  build:
    runs-on: ubuntu-latest
    outputs:
      site: ${{ steps.site.outcome }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Build every game
        run: bash tools/build/site.sh
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: zips
          path: dist/*.zip
      - id: site
        uses: actions/upload-pages-artifact@v5
        if: ${{ !cancelled() && hashFiles('dist/index.html') != '' }}
        with:
          path: dist

  publish:
    needs: build
    if: >-
      !cancelled() && needs.build.outputs.site == 'success' &&
      github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
