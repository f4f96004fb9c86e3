name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-go@v5
        with:
          go-version-file: go.mod
          cache: false
      - name: Check that the tag is the version
        run: test "$(go run . version)" = "replaceguard version ${GITHUB_REF_NAME#v}"
      - run: make dist
      # A repository with immutable releases refuses an upload to a published release, so the release is a draft until the end.
      - name: Publish the archives
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/release/* --clobber
          gh release edit "$GITHUB_REF_NAME" --draft=false
